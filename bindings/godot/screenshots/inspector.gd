@tool
extends Node
## As an autoload in the example's editor, saves a picture of three inspectors side by side. The
## user argument is the file.

const WIDTH := 340
const HEIGHT := 618
const GAP := 12


func _process(_delta: float) -> void:
	if Engine.get_process_frames() < 30 or EditorInterface.get_resource_filesystem().is_scanning():
		return
	set_process(false)
	var recipe: SameSeedRecipe = load("res://valleys.recipe").duplicate()
	recipe.seed = "Moria"
	recipe.set("values/sea", 0.04)
	var noise := SameSeedNoise.new()
	noise.octaves = 5
	noise.fold = "ridged"
	noise.warp = 20
	var loot := SameSeedLoot.create({bow = 2, gold = 40, potion = 12, sword = 7})

	var picture := Image.create_empty(3 * WIDTH + 2 * GAP, HEIGHT, false, Image.FORMAT_RGBA8)
	var resources: Array[Resource] = [recipe, noise, loot]
	for index in resources.size():
		var part := await _shoot(resources[index])
		picture.blit_rect(part, part.get_used_rect(), Vector2i(index * (WIDTH + GAP), 0))
	picture.save_png(OS.get_cmdline_user_args()[0])
	# The editor can crash as it quits, if it has help that it has yet to put in place.
	get_tree().create_timer(3.0).timeout.connect(get_tree().quit)


func _shoot(resource: Resource) -> Image:
	var inspector := EditorInterface.get_inspector()
	inspector.custom_minimum_size.x = WIDTH
	EditorInterface.inspect_object(resource)
	await _draw_frames()
	for button: Button in inspector.find_children("*", "Button", true, false):
		if button.text.begins_with("Dictionary"):
			button.button_pressed = true
			button.pressed.emit()
		elif button.tooltip_text == "Zoom out" and resource is SameSeedRecipe:
			for _press in 3:
				button.pressed.emit()
	for section in inspector.find_children("*", "EditorInspectorSection", true, false):
		if section.tooltip_text == "Values":
			section.unfold()
	await _draw_frames()
	var screen := get_viewport().get_texture().get_image()
	screen.convert(Image.FORMAT_RGBA8)
	return screen.get_region(Rect2i(inspector.global_position, Vector2i(WIDTH, HEIGHT)))


func _draw_frames() -> void:
	for _frame in 6:
		await get_tree().process_frame
	RenderingServer.force_draw()
