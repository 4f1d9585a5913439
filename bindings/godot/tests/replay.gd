extends Node
## Replays the golden file in the folder that the argument names, and then fails on its wrong steps.

const Dispatch = preload("generated/dispatch.gd")
const Errors = preload("res://errors.gd")
const Fields = preload("fields.gd")
const Idioms = preload("idioms.gd")
const Results = preload("results.gd")

var _idioms := Idioms.new()
var _the := {}
var _previous := {}


func _ready() -> void:
	var folder := OS.get_cmdline_user_args()[1]
	var golden := _steps(folder + "/golden.txt")
	var possible := _without_nul(golden)
	for line in possible:
		for error in Errors.during(_check.bind(line)):
			push_error("%s: %s" % [line.left(200), error])
	var wrong := _steps(folder + "/wrong.txt")
	for line in wrong:
		_check('Rng.new "sfc32" 12345')
		if Errors.during(_check.bind(line)).is_empty():
			push_error("a wrong step passed: " + line)
	assert(wrong and possible.size() > 0.99 * golden.size())
	var counts := [possible.size(), wrong.size(), golden.size() - possible.size()]
	print("Replayed %d steps and %d wrong ones. %d more need a NUL in a String." % counts)


func _steps(path: String) -> Array:
	var lines := Array(FileAccess.get_file_as_string(path).split("\n", false))
	return lines.filter(func(line: String) -> bool: return not line.begins_with("#"))


## No String can hold a NUL. This drops such steps, and those up to the next new object.
func _without_nul(lines: Array) -> Array:
	var kept := []
	var lost := ""
	for line: String in lines:
		var step := line.get_slice(" ", 0)
		if "%00" in line and not (step.ends_with(".from_bytes") or step.ends_with(".restore")):
			if " ! " not in line:
				lost = step
			continue
		# Other objects draw from the generator, so only a new one of those mends its loss.
		var is_new := step.ends_with(".new") or ".from_" in step
		if is_new and (step.begins_with("Rng.") or not lost.begins_with("Rng.")):
			lost = ""
		if lost.is_empty():
			kept.append(line)
	return kept


## Reports an error unless the step passes.
func _check(line: String) -> void:
	var fields := line.split(" ")
	var end := 1
	while end < fields.size() and fields[end] not in ["*", "=", "#", "~", "!"]:
		end += 1
	var outcome := fields.slice(end)
	var times := 1
	if outcome and outcome[0] == "*":
		times = int(outcome[1])
		outcome = outcome.slice(2)

	var results := []
	var run := func() -> void:
		for _time in times:
			results.append(_call(fields[0], Fields.new(fields.slice(1, end))))
	if outcome and outcome[0] == "!":
		var before := str(_the)
		var errors := Errors.during(run)
		# Past the name of the method.
		var has_word := func(error: String) -> bool:
			return outcome[1] in error.split(": ", true, 1)[1]
		if errors.is_empty() or not errors.all(has_word):
			push_error("its errors are %s" % [errors])
		if not results.all(Results.is_fallback) or str(_the) != before:
			push_error("its refusal gave %s, or changed an object" % [results])
	else:
		run.call()
		if outcome and not _agree(results, outcome[0], Fields.new(outcome.slice(1))):
			push_error("it gave " + str(results).left(200))


func _call(step: String, args: Fields) -> Variant:
	var idiom := step.replace("Rng.", "step_").replace("math.", "step_")
	var result: Variant
	if _idioms.has_method(idiom):
		result = _idioms.call(idiom, _the.get("Rng"), args)
	else:
		result = Dispatch.run(step, _the, _previous, args)
	if not args.is_done():
		push_error("it has fields to spare")
	if result is Object:
		var kind := step.get_slice(".", 0)
		_previous[kind] = _the.get(kind)
		_the[kind] = result
	return result


func _agree(results: Array, relation: String, expected: Fields) -> bool:
	if results[0] is String or results[0] is PackedStringArray:
		var texts := PackedStringArray()
		for result: Variant in results:
			texts.append_array([result] if result is String else result)
		var wanted := PackedStringArray()
		while not expected.is_done():
			wanted.append(expected.text())
		return texts == wanted
	if relation == "~":
		var value := expected.real()
		return absf(results[0] - value) <= 1e-9 * absf(value)
	var bytes := PackedByteArray()
	for result: Variant in results:
		bytes.append_array(Results.flat(result))
	if relation == "#":
		return Results.crc(bytes) == expected.integer()
	var bits := PackedInt64Array()
	while not expected.is_done():
		bits.append(expected.bits())
	return bytes == bits.to_byte_array()
