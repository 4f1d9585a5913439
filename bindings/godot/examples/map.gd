extends RefCounted
## The map of islands in `examples/island.recipe`, with a character for each tile.

var _island: SameSeedRecipe


func _init(path: String, world: SameSeedRng) -> void:
	_island = SameSeedRecipe.create(world, FileAccess.get_file_as_string(path))


## The tiles of a rectangle, row by row.
func tiles(x0: int, y0: int, width: int, height: int) -> String:
	var map := _island.grid_bytes("ground", x0, y0, width, height)
	for scatter: String in ["trees", "villages"]:
		# Far from the origin, a Vector3 would round a point into another tile.
		var points := _island.within_f64(scatter, x0, y0, x0 + width, y0 + height)
		for i in range(0, points.size(), 3):
			var x := floori(points[i])
			var y := floori(points[i + 1])
			var character := ord("T") if scatter == "trees" else int(_island.at("letter", x, y))
			map[(y - y0) * width + x - x0] = character
	return map.get_string_from_ascii()
