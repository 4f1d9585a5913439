extends Node
## Prints a part of the map of `examples/island.recipe`, with a character for each tile. Its
## arguments are the user arguments after its own path.


func _ready() -> void:
	var args := OS.get_cmdline_user_args().slice(1)
	if args.size() != 6:
		push_error("usage: island RECIPE SEED X0 Y0 WIDTH HEIGHT")
		return
	var island: SameSeedRecipe = load(args[0])
	island.seed = args[1]
	var width := int(args[4])
	var tiles := _tiles(island, int(args[2]), int(args[3]), width, int(args[5]))
	for start in range(0, tiles.length(), maxi(width, 1)):
		print(tiles.substr(start, width))


## The tiles of a rectangle, row by row.
func _tiles(island: SameSeedRecipe, x0: int, y0: int, width: int, height: int) -> String:
	var map := island.grid_bytes("ground", x0, y0, width, height)
	for scatter: String in ["trees", "villages"]:
		# Far from the origin, a Vector3 would round a point into another tile.
		var points := island.within_f64(scatter, x0, y0, x0 + width, y0 + height)
		for i in range(0, points.size(), 3):
			var x := floori(points[i])
			var y := floori(points[i + 1])
			var character := ord("T") if scatter == "trees" else int(island.at("letter", x, y))
			map[(y - y0) * width + x - x0] = character
	return map.get_string_from_ascii()
