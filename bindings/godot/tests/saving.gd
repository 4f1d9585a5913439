extends "suite.gd"
## Godot's serialisers. The argument names a folder to write in.


func test_resources() -> void:
	var objects := _in_use()
	var game := Resource.new()
	game.set_meta("objects", objects)
	for extension: String in ["tres", "res"]:
		var loaded: Array = _through_file(game, extension).get_meta("objects")
		for i in objects.size():
			_is_copy(loaded[i], objects[i])
			_is_copy(_through_file(objects[i], extension), objects[i])


func test_a_resource_of_the_first_release_with_an_add_on() -> void:
	var loaded: SameSeedRng = str_to_var(
		(
			'Object(SameSeedRng,"saved":"seedAQUAc2ZjMzIB6AcAAAAAAACHL0xBeEr2zpsrBUTr4-wy6wMAAAAAAACQvuLG'
			+ 'aJVlaGslRGD4AwAAMf5TiA")'
		)
	)
	same(loaded.raw(), 793270256)


func test_json() -> void:
	for object: Resource in _in_use():
		var data: Dictionary = JSON.parse_string(JSON.stringify({"saved": object}))
		_is_copy(object.restore(data.saved), object)
		var text := JSON.stringify(JSON.from_native(object, true))
		_is_copy(JSON.to_native(JSON.parse_string(text), true), object)


func test_other_copies() -> void:
	for object: Resource in _in_use():
		_is_copy(object.duplicate(), object)
		_is_copy(str_to_var(var_to_str(object)), object)
		_is_copy(bytes_to_var_with_objects(var_to_bytes_with_objects(object)), object)


func test_state_rewinds_and_a_damaged_one_changes_nothing() -> void:
	var saved := rng.saved
	var first := rng.u64()
	rng.saved = saved
	same(rng.u64(), first)
	for damaged: String in [saved.left(-1), "", SameSeedBag.create([1]).saved]:
		refused("SameSeedRng.saved", rng.set_saved, [damaged])


func test_an_object_that_was_never_initialised_stays_so() -> void:
	for kind: String in object_classes():
		same(_through_file(ClassDB.instantiate(kind).duplicate(), "tres").saved, "")


func test_what_has_no_saved_form_says_so() -> void:
	var noise := SameSeedNoise.create(rng, 20)
	var copies := []
	for copy: Callable in [
		_through_file.bind(noise, "tres"),
		_through_file.bind(noise, "res"),
		noise.duplicate,
		func() -> Resource: return JSON.to_native(JSON.from_native(noise, true), true),
	]:
		var errors := Errors.during(func() -> void: copies.append(copy.call()))
		same("has no saved form" in str(errors), true)
		refused("never initialised", copies[-1].at, [0, 0])
	same("has no saved form" in JSON.stringify(noise), true)


func _in_use() -> Array:
	var bag := SameSeedBag.create([3, 1, 4])
	bag.deal(rng)
	var large := SameSeedRng.create(-1, "mt19937")
	large.normal()
	return [rng, bag, large]


func _through_file(resource: Resource, extension: String) -> Resource:
	var path := "%s/saved.%s" % [OS.get_cmdline_user_args()[1], extension]
	same(ResourceSaver.save(resource, path), OK)
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)


func _is_copy(copy: Resource, original: Resource) -> void:
	same(copy == original, false)
	same(copy.token(), original.token())
