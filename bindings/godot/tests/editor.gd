@tool
extends "suite.gd"
## As an autoload in the example's editor, does what a designer does.

const RECIPE := "res://valleys.recipe"
const OTHER_RECIPE := "res://world.recipe"


func _ready() -> void:
	pass  # The editor is not ready yet.


# It polls, because the editor reloads scripts as it starts, which cancels any `await`.
func _process(_delta: float) -> void:
	if get_node("../help").is_processing():
		return
	set_process(false)
	await run_tests()
	# The editor can crash as it quits, if it has help that it has yet to put in place.
	get_tree().create_timer(3.0).timeout.connect(get_tree().quit)


func test_a_recipe_file_is_shown_and_cannot_be_changed() -> void:
	same(EditorInterface.get_resource_filesystem().get_file_type(RECIPE), "SameSeedRecipe")
	await _inspect(load(RECIPE))
	same([_editor("seed").read_only, _editor("values/sea").read_only], [true, true])
	same(_preview().texture.get_image().get_format(), Image.FORMAT_RGB8)


func test_a_copy_of_a_file_is_saved_beside_it() -> void:
	await _inspect(load(RECIPE))
	await _press("Make an Editable Copy")
	var copy: SameSeedRecipe = EditorInterface.get_inspector().get_edited_object()
	same(copy.resource_path, "res://valleys.tres")
	var drawings := []
	_preview().texture.changed.connect(drawings.append.bind("drawn"))
	await _enter("seed", "Rohan")
	await _enter("values/sea", 0.07)
	same(drawings.size() >= 2, true)
	_save()
	var saved := _from_disk(copy.resource_path)
	same([saved.seed, saved.values, saved.file], ["Rohan", {"sea": 0.07}, load(RECIPE)])


func test_save_as_makes_a_copy_that_follows_the_file() -> void:
	var old: SameSeedRecipe = load(OTHER_RECIPE)
	var earlier_copy: SameSeedRecipe = old.duplicate()
	await _inspect(old)
	var menus := _all("MenuButton", EditorInterface.get_inspector().find_parent("Inspector"))
	for menu: PopupMenu in menus.map(func(it: MenuButton) -> PopupMenu: return it.get_popup()):
		for index in menu.item_count:
			if menu.get_item_text(index) == "Save As...":
				menu.id_pressed.emit(menu.get_item_id(index))
	await _settle()
	for dialog: Window in _all("EditorFileDialog", get_tree().root):
		if dialog.visible:
			dialog.hide()
			dialog.file_selected.emit("res://world.tres")
	same(old.resource_path, "res://world.tres")
	same([old.file, _from_disk("res://world.tres").file], [load(OTHER_RECIPE), old.file])
	same(earlier_copy.file, old.file)
	same(OTHER_RECIPE in "".join(ResourceLoader.get_dependencies("res://world.tres")), true)


func test_a_file_is_dropped_on_a_property_and_its_copy_is_saved_in_the_scene() -> void:
	var terrain := EditorInterface.get_edited_scene_root().get_node("Terrain")
	await _inspect(terrain)
	var picker: EditorResourcePicker = _part(_editor("world"), "EditorResourcePicker")
	same("SameSeedRecipe" in picker.get_allowed_types(), true)
	_editor("world").emit_changed("world", load(RECIPE))
	await _settle()
	picker.resource_selected.emit(terrain.world, false)
	await _settle()
	await _press("Make an Editable Copy")
	await _enter("values/peaks", 99.5)
	_save()
	var scene: Node = _from_disk("res://flight.tscn").instantiate()
	var world: SameSeedRecipe = scene.get_node("Terrain").world
	same([world.values, world.file, load(RECIPE).values], [{"peaks": 99.5}, load(RECIPE), {}])
	scene.free()


func test_a_changed_file_reaches_its_copies_and_the_inspector() -> void:
	var copy: SameSeedRecipe = load(RECIPE).duplicate()
	copy.set("values/sea", 0.25)
	await _inspect(copy)
	var text := copy.text + "depth = 7\n"
	# Godot compares times of change in whole seconds.
	var modified := FileAccess.get_modified_time(RECIPE)
	while FileAccess.get_modified_time(RECIPE) == modified:
		FileAccess.open(RECIPE, FileAccess.WRITE).store_string(text)
		await _settle()
	EditorInterface.get_resource_filesystem().scan_sources()
	await copy.changed
	await _settle()
	same([copy.text, copy.values], [text, {"sea": 0.25}])
	same(_part(_editor("values/depth"), "EditorSpinSlider").value, 7.0)
	_save()
	same(FileAccess.get_file_as_string(RECIPE), text)


func test_a_new_noise_has_sliders_choices_and_undo() -> void:
	var noise := SameSeedNoise.new()
	await _inspect(noise)
	var octaves: Range = _part(_editor("octaves"), "EditorSpinSlider")
	same([octaves.min_value, octaves.max_value], [1.0, 16.0])
	same(_preview().texture.get_image().get_format(), Image.FORMAT_L8)
	await _enter("gain", 0.55)
	await _enter("size", 5000.3)
	var kinds: OptionButton = _part(_editor("kind"), "OptionButton")
	kinds.item_selected.emit(2)
	same([noise.gain, noise.size, noise.kind], [0.55, 5000.3, "simplex"])
	await _enter("period_x", 20_000)
	same([noise.period_x, _shows(noise.error), "period" in noise.error], [20_000.0, true, true])
	for _edit in 4:
		_undo(noise)
	same(noise.equals(SameSeedNoise.new()), true)


func test_undo_brings_back_a_generator_and_a_text() -> void:
	var recipe := SameSeedRecipe.create(rng.derive("own"), "height = x")
	var before := recipe.clone()
	await _inspect(recipe)
	await _enter("seed", "Rohan")
	_editor("file").emit_changed("file", load(RECIPE))
	await _settle()
	same(recipe.text, load(RECIPE).text)
	_undo(recipe)
	_undo(recipe)
	same(recipe.equals(before), true)


func test_undo_brings_back_a_generator_beside_a_bad_value() -> void:
	var noise := SameSeedNoise.create(rng.derive("own"), 64)
	var before := noise.clone()
	await _inspect(noise)
	await _enter("period_x", 1)
	await _enter("seed", "Rohan")
	_undo(noise)
	_undo(noise)
	same(noise.equals(before), true)


func test_the_box_for_a_text_stays_while_it_is_typed_in() -> void:
	var recipe := SameSeedRecipe.create(rng, "sea = 1")
	await _inspect(recipe)
	var box: TextEdit = _part(_editor("text"), "TextEdit")
	box.grab_focus()
	for text: String in ["sea = 1\npe", "sea = 1\npeaks = 2"]:
		box.text = text
		box.text_changed.emit()
		await _settle()
		same([is_instance_valid(box), recipe.text], [true, text])
	box.release_focus()
	await _settle()
	await _enter("values/peaks", 0.0004)
	same(recipe.values, {"peaks": 0.0004})


func test_dice_may_be_wrong_while_they_are_typed() -> void:
	var dice := SameSeedDice.new()
	await _inspect(dice)
	await _enter("dice", "3d")
	same([_part(_editor("dice"), "LineEdit").text, _shows("number of sides")], ["3d", true])
	await _enter("dice", "3d8")
	same(_shows("from 3 to 24"), true)


func test_loot_is_edited_as_a_dictionary() -> void:
	var orphans := get_orphan_node_ids()
	var loot := SameSeedLoot.new()
	await _inspect(loot)
	var opener: Button = _part(_editor("entries"), "Button")
	opener.button_pressed = true
	opener.pressed.emit()
	await _settle()
	await _enter("new_item_key", "sword")
	await _enter("new_item_value", 0.000007)
	await _press("Add Key/Value Pair")
	await _enter("indices/0", 0.000021)
	same([loot.entries, _shows("sword: 25.0%")], [{"item": 0.000021, "sword": 0.000007}, true])
	# Godot 4.6 loses buttons as it shows any typed dictionary, and would report them at exit.
	for id: int in get_orphan_node_ids():
		if id not in orphans and instance_from_id(id) is Button:
			instance_from_id(id).queue_free()


func test_a_texture_shows_its_error() -> void:
	var texture: Texture2D = load("res://addons/sameseed/texture.gd").new()
	await _inspect(texture)
	var picker: EditorResourcePicker = _part(_editor("source"), "EditorResourcePicker")
	same("SameSeedNoise" in picker.get_allowed_types(), true)
	_editor("source").emit_changed("source", load(RECIPE))
	await _enter("field", "heigth")
	same(_shows("no field called 'heigth'"), true)
	await _enter("field", "height")
	same([_shows("no field"), texture.get_size()], [false, Vector2(512, 512)])


func test_cells_and_scatters_have_a_picture() -> void:
	for resource: Resource in [SameSeedCells.new(), SameSeedScatter.new()]:
		await _inspect(resource)
		same([_preview().texture.error, _preview().texture.get_height()], ["", 200])


## Without a screen, the editor cannot make a scene's thumbnail.
func _save() -> void:
	EditorInterface.save_scene_as("res://flight.tscn", false)


func _settle() -> void:
	for _frame in 5:
		await get_tree().process_frame


func _inspect(object: Object) -> void:
	EditorInterface.inspect_object(object)
	await _settle()


func _all(kind: String, under: Node = EditorInterface.get_inspector()) -> Array[Node]:
	return under.find_children("*", kind, true, false)


func _part(editor: Node, kind: String) -> Node:
	return _all(kind, editor)[0]


## The last is the innermost, if a resource is open inside another.
func _editor(property: String) -> EditorProperty:
	var is_it := func(it: EditorProperty) -> bool: return it.get_edited_property() == property
	return _all("EditorProperty").filter(is_it).back()


func _preview() -> TextureRect:
	var is_it := func(it: TextureRect) -> bool: return it.texture and "source" in it.texture
	return _all("TextureRect").filter(is_it)[0]


func _shows(words: String) -> bool:
	return _all("Label").any(func(it: Label) -> bool: return it.visible and words in it.text)


func _enter(property: String, value: Variant) -> void:
	if value is String:
		var box: LineEdit = _part(_editor(property), "LineEdit")
		box.text = value
		box.text_changed.emit(value)
	else:
		_part(_editor(property), "EditorSpinSlider").value = value
	await _settle()


func _press(text: String) -> void:
	_all("Button").filter(func(it: Button) -> bool: return it.text == text)[0].pressed.emit()
	await _settle()


func _undo(object: Object) -> void:
	var manager := EditorInterface.get_editor_undo_redo()
	same(manager.get_history_undo_redo(manager.get_object_history_id(object)).undo(), true)


func _from_disk(path: String) -> Resource:
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
