extends "suite.gd"
## `SameSeedTexture`, with a real renderer. The argument names a folder to write in.

const TextureScript = preload("res://addons/sameseed/texture.gd")

const TEXT := """
level = 0x336699
height = x
color = level
trees = scatter("trees", radius=6, keep=x > 16)
"""

var _texture: TextureScript


func test_noise_is_shown_in_all_the_greys() -> void:
	await _show(SameSeedNoise.create(rng, 9), {x0 = -5, y0 = 7, step = 0.5})
	var values: PackedFloat32Array = _texture.source.grid(-5, 7, 32, 32, 0.5)
	var least: float = Array(values).min()
	var most: float = Array(values).max()
	var screen := await _on_screen()
	var wrong := 0
	for i in values.size():
		var pixel := screen.get_pixel(i % 32, i >> 5)
		var grey := inverse_lerp(least, most, values[i])
		wrong += int(absf(pixel.r - grey) > 0.01 or pixel.g != pixel.r or pixel.b != pixel.r)
	same(wrong, 0)


func test_it_follows_its_source_with_one_drawing_a_frame() -> void:
	await _show(SameSeedRecipe.create(rng, TEXT), {field = "color"})
	same((await _on_screen()).get_pixel(30, 3), Color("336699"))
	var seen := []
	_texture.changed.connect(seen.append.bind("changed"))
	var old := _texture.source
	old.set("values/level", 0x112233)
	old.set("values/level", 0xff8000)
	same([(await _on_screen()).get_pixel(30, 3), seen.size()], [Color("ff8000"), 1])
	_texture.source = null
	await _texture.changed
	old.seed = "another"
	await get_tree().process_frame
	same([seen.size(), _texture.get_image().is_invisible()], [2, true])


func test_a_map_has_shading_and_scatters() -> void:
	var image := await _show(SameSeedRecipe.create(rng, TEXT))
	# The ground rises to the right, and so faces the light.
	same(image.get_pixel(3, 3).b > Color("336699").b, true)
	var tree: Vector3 = _texture.source.within("trees", 0, 0, 32, 32)[0]
	same(image.get_pixel(int(tree.x), int(tree.y)), Color8(28, 74, 44))


func test_greys_can_have_fixed_ends() -> void:
	var ends := {field = "height", normalize = false, black = 8, white = 24}
	var image := await _show(SameSeedRecipe.create(rng, TEXT), ends)
	same([0, 8, 16, 31].map(func(x: int) -> int: return image.get_pixel(x, 0).r8), [0, 0, 128, 255])


func test_cells_and_scatters() -> void:
	var cells := SameSeedCells.create(rng, 9)
	var image := await _show(cells, {field = "nearest", normalize = false, black = 0})
	same(image.get_pixel(3, 2).r8, int(256 * cells.at(3, 2).x))
	var scatter := SameSeedScatter.create(rng, 8)
	var point := scatter.within(0, 0, 32, 32)[0]
	same((await _show(scatter)).get_pixel(int(point.x), int(point.y)).r > 0.3, true)


func test_an_error_keeps_the_last_picture() -> void:
	for case: Array in [
		["field", "heigth", "no field called 'heigth'"],
		["width", 0, "width must be from 1 to 4096"],
		["step", -1, "step must be"],
		["white", -1, "black and white must"],
		["source", SameSeedNoise.new(), "field must be empty"],
	]:
		var before := await _show(
			SameSeedRecipe.create(rng, TEXT), {field = "height", normalize = false}
		)
		_texture.set(case[0], case[1])
		await _texture.changed
		same(case[2] in _texture.error, true)
		same(Errors.messages.pop_back(), "SameSeedTexture: " + _texture.error)
		same(_texture.get_image().get_data(), before.get_data())


func test_it_is_saved_without_its_pixels() -> void:
	var image := await _show(SameSeedNoise.create(rng, 9), {x0 = 40})
	var loaded: Texture2D = through_file(_texture, "tres")
	same('Image"' in FileAccess.get_file_as_string(folder().path_join("saved.tres")), false)
	await loaded.changed
	same(loaded.get_image().get_data(), image.get_data())


func _show(source: Resource, properties := {}) -> Image:
	_texture = TextureScript.new()
	properties.merge({source = source, width = 32, height = 32})
	for key: String in properties:
		_texture.set(key, properties[key])
	await _texture.changed
	return _texture.get_image()


func _on_screen() -> Image:
	var rectangle := TextureRect.new()
	rectangle.texture = _texture
	add_child(rectangle)
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	rectangle.queue_free()
	return get_viewport().get_texture().get_image()
