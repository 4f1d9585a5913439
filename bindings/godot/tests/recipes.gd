extends "suite.gd"
## The types that `SameSeedRecipe` takes and gives. The replay has its values.

const TEXT := "sea = 1\nheight = x + 10 * y + 100 * z - sea\ndepth = -height"


func test_names_may_be_one_or_any_array() -> void:
	var world := SameSeedRecipe.create(rng, TEXT)
	same(world.names, PackedStringArray(["height", "depth"]))
	same(world.grid(&"height", 3, 2, 2, 1), PackedFloat32Array([22, 23]))
	var both := PackedFloat32Array([22, 23, -22, -23])
	same(world.grid(world.names, 3, 2, 2, 1), both)
	same(world.points(["height", &"depth"], [Vector2i(3, 2), Vector2i(4, 2)]), both)


func test_bytes_and_images() -> void:
	var world := SameSeedRecipe.create(rng, TEXT)
	same(world.volume_bytes("height", 0, 0, 0, 1, 1, 4), PackedByteArray([0, 99, 199, 255]))
	same(world.grid_image("height", 3, 2, 2, 2).get_pixel(1, 1).r, 33.0)


func test_values_and_z_may_be_left_out() -> void:
	var raised := SameSeedRecipe.create(rng, TEXT, {sea = 5})
	same([raised.at("height", 3, 2), raised.at("height", 3, 2, 1)], [18.0, 118.0])
	same(SameSeedRecipe.create(rng, TEXT).at("height", 3, 2), 22.0)


func test_errors_name_the_cause() -> void:
	var world := SameSeedRecipe.create(rng, TEXT)
	refused("line 2, column 5: ", SameSeedRecipe.create, [rng, "a = 1\nb = c"])
	refused("the value of 'sea' must be a number", SameSeedRecipe.create, [rng, TEXT, {sea = "5"}])
	refused("names must be a String or an array", world.grid, [5, 0, 0, 1, 1])
	refused("names[1] must be a String", world.grid, [["height", 5], 0, 0, 1, 1])
