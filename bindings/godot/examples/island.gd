extends Node
## Prints a part of the map. Its arguments are the user arguments after its own path.

const Map = preload("map.gd")


func _ready() -> void:
	var args := OS.get_cmdline_user_args().slice(1)
	if args.size() != 6:
		push_error("usage: island RECIPE SEED X0 Y0 WIDTH HEIGHT")
		return
	var width := int(args[4])
	var map := Map.new(args[0], SameSeedRng.create(args[1]))
	var tiles := map.tiles(int(args[2]), int(args[3]), width, int(args[5]))
	for start in range(0, tiles.length(), maxi(width, 1)):
		print(tiles.substr(start, width))
