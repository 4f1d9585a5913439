extends "suite.gd"
## Loading `.recipe` files, and copies that follow them. The argument names a folder to write in.

const TEXT := "sea = 1\npeaks = 100\nheight = peaks * noise('land', x, y, size=9) - sea\n"

var _count := 0


func test_a_file_is_a_recipe() -> void:
	var path := _write((char(0xFEFF) + TEXT.replace("\n", "\r\n")).to_utf8_buffer())
	var file: SameSeedRecipe = load(path)
	same(file.equals(SameSeedRecipe.create(SameSeedRng.create(0), TEXT)), true)
	same(load(path) == file, true)
	file.rng = rng
	same(file.equals(SameSeedRecipe.create(rng, TEXT)), true)


func test_a_file_loads_on_a_thread() -> void:
	var path := _write(TEXT.to_utf8_buffer())
	ResourceLoader.load_threaded_request(path)
	same(ResourceLoader.load_threaded_get(path).names, PackedStringArray(["height"]))


func test_a_mistake_names_the_file_and_the_line() -> void:
	var path := _write("a = 1\n\nb = c".to_utf8_buffer())
	var loaded := []
	var errors := Errors.during(func() -> void: loaded.append(load(path)))
	var place := path + ": line 3, column 5: "
	same([errors.size(), errors[0].begins_with(place)], [1, true])
	same(loaded[0].error, errors[0])
	refused(place, loaded[0].at, ["a", 0, 0])
	refused(place, loaded[0].duplicate().at, ["a", 0, 0])


func test_a_file_must_be_utf8() -> void:
	var latin := "a = 1\n# caf".to_utf8_buffer() + PackedByteArray([0xE9])
	for case: Array in [[latin, "line 2"], [TEXT.to_utf16_buffer(), "line 1"]]:
		var path := _write(case[0])
		var errors := Errors.during(func() -> void: same(load(path) == null, true))
		same(errors[0], "%s: %s is not UTF-8 text: save the file as UTF-8" % [path, case[1]])


func test_a_copy_is_saved_with_its_changes_and_follows_the_text() -> void:
	var file := _file()
	var copy: SameSeedRecipe = file.duplicate(true)
	copy.seed = "12345"
	copy.set("values/sea", 0.1 + 0.2)
	same([copy.file, file.seed, file.values], [file, "0", {}])
	var loaded := [copy.duplicate(true), through_file(copy, "res"), through_file(copy, "tres")]
	same("noise(" in FileAccess.get_file_as_string(folder().path_join("saved.tres")), false)

	var edited := TEXT.replace("100", "200")
	file.text = edited
	var expected := SameSeedRecipe.create(rng, edited, {sea = 0.1 + 0.2})
	for recipe: SameSeedRecipe in [copy, SameSeedRecipe.restore(str(copy))] + loaded:
		same(recipe.equals(expected), true)


func test_the_stored_properties_load_in_any_order() -> void:
	var stored := {
		file = _file(),
		saved_without_text = '{"class":"Recipe","seed":"12345","values":[["sea",2.0]]}',
	}
	for order: Array in [["file", "saved_without_text"], ["saved_without_text", "file"]]:
		var recipe := SameSeedRecipe.new()
		for key: String in order:
			recipe.set(key, stored[key])
		same(recipe.equals(SameSeedRecipe.create(rng, TEXT, {sea = 2})), true)


func test_a_damaged_copy_is_an_error_and_is_not_lost() -> void:
	for damaged: String in ['{"class":"Recipe","seed":"1","shape":1}', '{"class":"Recipe"}', "{"]:
		var stored := {file = _file(), saved_without_text = damaged}
		for order: Array in [["file", "saved_without_text"], ["saved_without_text", "file"]]:
			var recipe := SameSeedRecipe.new()
			var set_all := func() -> void:
				for key: String in order:
					recipe.set(key, stored[key])
			same(Errors.during(set_all).size(), 1)
			refused("newer release", recipe.at, ["height", 0, 0])
			refused("newer release", recipe.set_seed, ["2"])
			same([recipe.get("saved_without_text"), recipe.file], [damaged, stored.file])


func test_a_number_that_leaves_the_text_is_an_error_and_is_not_lost() -> void:
	var file := _file()
	var copy: SameSeedRecipe = file.duplicate()
	copy.set("values/sea", 5)
	file.text = TEXT.replace("sea", "water")
	refused("'sea', which is not in the recipe", copy.at, ["height", 0, 0])
	same(through_file(copy, "tres").values, {"sea": 5.0})
	var names := copy.get_property_list().map(func(it: Dictionary) -> String: return it.name)
	same(["values/water" in names, "values/sea" in names], [true, true])
	copy.set("values/sea", copy.property_get_revert("values/sea"))
	same(copy.error, "")


func test_only_a_file_can_be_followed() -> void:
	var file := _file()
	var copy: SameSeedRecipe = file.duplicate()
	refused("must be loaded from a .recipe file", copy.set_file, [SameSeedRecipe.new()])
	refused("cannot follow another", file.set_file, [_file()])
	refused("the text comes from a file", copy.set_text, ["a = x"])
	copy.file = copy
	same(copy.file, file)
	copy.file = null
	file.text = "a = x"
	same([copy.text, through_file(copy, "tres").text], [TEXT, TEXT])


func _file() -> SameSeedRecipe:
	return load(_write(TEXT.to_utf8_buffer()))


func _write(bytes: PackedByteArray) -> String:
	_count += 1
	var path := folder().path_join("%d.recipe" % _count)
	FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
	return path
