@tool
extends Node
## Runs each method whose name starts with `test_`. Any error that is not expected fails the run.

const Errors = preload("res://errors.gd")
const Results = preload("results.gd")

## Each test gets a new one.
var rng: SameSeedRng

## The runner waits for this, since a test may await.
var is_running := true


func _ready() -> void:
	run_tests()


func run_tests() -> void:
	var count := 0
	for method in get_method_list():
		if method.name.begins_with("test_"):
			rng = SameSeedRng.create(12345)
			var start := Errors.messages.size()
			await call(method.name)
			for i in range(start, Errors.messages.size()):
				Errors.messages[i] = "%s: %s" % [method.name, Errors.messages[i]]
			count += 1
	is_running = false
	assert(count > 0)
	print("%s: %d tests ran." % [get_script().resource_path.get_file(), count])


func same(actual: Variant, expected: Variant) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		push_error("%s is not %s" % [var_to_str(actual).left(200), var_to_str(expected).left(200)])


## The call must report one error with these words, give the stated value and draw nothing.
func refused(words: String, method: Callable, args := []) -> void:
	var before := rng.token()
	var results := []
	var errors := Errors.during(func() -> void: results.append(method.callv(args)))
	if errors.size() != 1 or words not in errors[0] or not Results.is_fallback(results[0]):
		push_error("%s gave %s and %s, not '%s'" % [method.get_method(), results, errors, words])
	same(rng.token(), before)


## The folder that the test's argument names.
func folder() -> String:
	return OS.get_cmdline_user_args()[1]


func through_file(resource: Resource, extension: String) -> Resource:
	var path := folder().path_join("saved." + extension)
	same(ResourceSaver.save(resource, path), OK)
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)


## Every class that has objects, so that a new one is tested with no line here.
static func object_classes() -> Array:
	var classes := Array(ClassDB.get_inheriters_from_class("Resource"))
	return classes.filter(func(kind: String) -> bool: return kind.begins_with("SameSeed"))
