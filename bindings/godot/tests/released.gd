extends "suite.gd"
## What the add-on of 0.2.0 saved and gave. The argument names the folder `tests/released`.


func test_its_resources_open_and_go_on() -> void:
	for file: String in ["resources-0.2.0.tres", "resources-0.2.0.res"]:
		var game := load(folder().path_join(file))
		var saved: SameSeedRng = game.get_meta("rng")
		same(saved.u32(), 2431210675)
		same([game.get_meta("bag").deal(saved), game.get_meta("bag").remaining], [2, 6])
		same(game.get_meta("pity").misses, 2)
		same(game.get_meta("godot").randi(), 3066015881)
		# It wrote these with no content, and reported an error as it did so.
		same(game.get_meta("noise").equals(SameSeedNoise.new()), true)
		refused("never initialised", game.get_meta("weighted").sample, [rng])
	same(str_to_var('Object(SameSeedNoise,"saved":"")').error, "")


func test_its_images_have_the_same_bytes() -> void:
	var noise := SameSeedNoise.create(rng, 20, {octaves = 3, kind = "perlin"})
	same(noise.grid_image(-3, 7, 2, 2).get_data().hex_encode(), "0c40353e913f203efa71483e6316373e")
	var cells := SameSeedCells.create(rng, 20)
	same(cells.grid_image(-3, 7, 1, 1).get_data().hex_encode(), "595abf3e406fe83e5441763f")
