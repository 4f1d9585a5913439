extends "suite.gd"
## The properties that a designer edits. The argument names a folder to write in.

const EDITABLE := ["Noise", "Cells", "Scatter", "Loot", "Dice", "Recipe"]

## Godot's own text would change the last bit of some of these.
const NOISE := {
	seed = "Moria",
	size = 200.0 / 3,
	kind = "perlin",
	octaves = 5,
	gain = 0.1 + 0.2,
	lacunarity = 2.0000000000000004,
	fold = "ridged",
	warp = 1e-300,
	period_x = 1000.0 / 7,
}


## Files leave these out, so a change here would change saved worlds.
func test_the_defaults_are_frozen() -> void:
	var zero := SameSeedRng.create(0)
	var text := 'height = noise("land", x, y, size=64, octaves=4)'
	same(SameSeedNoise.new().equals(SameSeedNoise.create(zero, 64)), true)
	same(SameSeedCells.new().equals(SameSeedCells.create(zero, 64)), true)
	same(SameSeedScatter.new().equals(SameSeedScatter.create(zero, 16)), true)
	same(SameSeedLoot.new().equals(SameSeedLoot.create({item = 1})), true)
	same(SameSeedDice.new().equals(SameSeedDice.create("2d6")), true)
	same(SameSeedRecipe.new().equals(SameSeedRecipe.create(zero, text)), true)
	for kind: String in object_classes():
		same("error" in ClassDB.instantiate(kind), kind.trim_prefix("SameSeed") in EDITABLE)


func test_properties_give_what_create_gives_in_any_order() -> void:
	var options := NOISE.duplicate()
	options.erase("seed")
	options.erase("size")
	var expected := SameSeedNoise.create(SameSeedRng.create("Moria"), NOISE.size, options)
	var names := NOISE.keys()
	for _round in 30:
		rng.shuffle(names)
		# Some orders pass through a simplex noise with a period, which is an error.
		var noise := SameSeedNoise.create(rng, 900, {kind = "simplex"})
		for key: String in names:
			noise.set(key, NOISE[key])
		same(noise.equals(expected), true)


func test_files_and_scenes_keep_every_bit() -> void:
	var noise := SameSeedNoise.new()
	for key: String in NOISE:
		noise.set(key, NOISE[key])
	var node := Node.new()
	node.set_meta("noise", noise)
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	var instance: Node = through_file(scene, "tscn").instantiate()
	for copy: Resource in [
		through_file(noise, "tres"),
		through_file(noise, "res"),
		instance.get_meta("noise"),
		noise.clone(),
		SameSeedNoise.restore(noise.saved),
	]:
		same(copy.equals(noise), true)
		for key: String in NOISE:
			same(copy.get(key), NOISE[key])
	instance.free()
	for _round in 200:
		noise.gain = rng.f64()
		same(str_to_var(var_to_str(noise)).gain, noise.gain)


func test_create_fills_the_properties() -> void:
	var noise := SameSeedNoise.create(rng.derive("hills"), 20, {octaves = 3.0})
	same([noise.seed, noise.size, noise.octaves, noise.kind], ["", 20.0, 3, "smooth"])
	same(noise.rng.equals(rng.derive("hills")), true)
	noise.gain = 0.7
	var options := {octaves = 3, gain = 0.7}
	same(noise.equals(SameSeedNoise.create(rng.derive("hills"), 20, options)), true)
	same(SameSeedLoot.create([["b", 2], ["a", 1]]).entries, {"b": 2.0, "a": 1.0})
	same(SameSeedDice.create("d20+1").dice, "d20+1")


func test_a_seed_and_a_generator_replace_each_other() -> void:
	var scatter := SameSeedScatter.new()
	scatter.rng = rng.derive("trees")
	same(
		[scatter.seed, scatter.equals(SameSeedScatter.create(rng.derive("trees"), 16))], ["", true]
	)
	scatter.seed = "12345"
	same(scatter.equals(SameSeedScatter.create(rng, 16)), true)
	refused("rng is null", scatter.set_rng, [null])


func test_a_bad_value_is_kept_until_it_is_corrected() -> void:
	for case: Array in [
		[SameSeedNoise.new(), "octaves", 99, "octaves must be"],
		[SameSeedNoise.new(), "kind", "worley", "kind must be one of"],
		[SameSeedCells.new(), "period_x", 5.0, "period_x"],
		[SameSeedScatter.new(), "seed", "", "seed is empty"],
		[SameSeedLoot.new(), "entries", {"a": -1.0}, "weight"],
		[SameSeedDice.new(), "dice", "2d", "dice"],
		[SameSeedRecipe.new(), "text", "a = 1\nb = c", "line 2, column 5"],
	]:
		var object: Resource = case[0]
		var before: Resource = object.clone()
		object.set(case[1], case[2])
		for broken: Resource in [object, through_file(object, "tres")]:
			same(broken.get(case[1]), case[2])
			same(case[3] in broken.error, true)
			refused(case[3], broken.clone)
			refused(case[3], object.restore, [broken.saved])
			broken.set(case[1], before.get(case[1]))
			same([broken.error, broken.equals(before)], ["", true])


func test_a_value_that_cannot_be_saved_changes_nothing() -> void:
	var noise := SameSeedNoise.new()
	refused("gain must be finite", noise.set_gain, [NAN])
	same(noise.gain, 0.5)
	var loot := SameSeedLoot.new()
	refused("the weight of 'a' must be finite", loot.set_entries, [{a = INF}])
	refused("the weight of 'a' must be a number", loot.set_entries, [{a = "1"}])
	same(loot.entries, {"item": 1.0})
	same(loot.entries.is_read_only(), true)


func test_a_damaged_file_does_not_work_with_the_defaults() -> void:
	var newer := '{"class":"Noise","seed":"1","size":9.0,"shape":1}'
	var path := folder().path_join("newer.tres")
	var text := '[gd_resource type="SameSeedNoise" format=3]\n[resource]\nsaved = '
	FileAccess.open(path, FileAccess.WRITE).store_string(text + var_to_str(newer))
	var loaded := []
	same("newer release" in Errors.during(func() -> void: loaded.append(load(path)))[0], true)
	refused("newer release", loaded[0].at, [0, 0])
	same(loaded[0].saved, newer)


func test_each_change_is_announced_and_spares_copies() -> void:
	var loot := SameSeedLoot.new()
	var copy := loot.clone()
	var seen := []
	loot.changed.connect(seen.append.bind("changed"))
	var typed: Dictionary[String, int] = {"sword": 7, "bow": 1}
	loot.entries = typed
	same([seen.size(), loot.chance("bow"), copy.len], [1, 0.125, 1])


func test_the_plain_numbers_of_a_recipe() -> void:
	var recipe := SameSeedRecipe.create(rng, "sea = 1\npeaks = 150\nheight = peaks - sea + x")
	same([recipe.get("values/sea"), recipe.get("values/height")], [1.0, null])
	recipe.set("values/sea", 0.1 + 0.2)
	same(through_file(recipe, "tres").values, {"sea": 0.1 + 0.2})
	same(recipe.property_get_revert("values/sea"), 1.0)
	recipe.set("values/sea", 1.0)
	same(recipe.values, {})
	recipe.values = {peaks = 10}
	same(recipe.at("height", 0, 0), 9.0)
	refused("sea must be a number", recipe.set, ["values/sea", "high"])
