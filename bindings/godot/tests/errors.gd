extends "suite.gd"
## Bad input that the golden file cannot spell.


func test_seeds_and_keys() -> void:
	for bad: Variant in [null, 1.5, 1e18, NAN, true, [1], Vector2.ONE, rng]:
		refused("seed must be an int", SameSeedRng.create, [bad])
		refused("key must be an int", rng.derive, [bad])
		refused("saved must be a String", SameSeedRng.restore, [bad])
	refused("seed must be an int", SameSeedRng.create, [Vector2i.ONE])


func test_points() -> void:
	var noise := SameSeedNoise.create(rng, 20)
	refused("xs[0] must be a Vector2", noise.points, [[1.0]])
	refused("xs[0] must be a Vector2", noise.points, [PackedVector3Array([Vector3.ONE])])
	refused("xs[1] must be a Vector3", noise.points_3d, [[Vector3.ONE, Vector2.ONE]])
	refused("xs[0] must be a number", noise.points, [[Vector2.ONE], [1.0]])
	refused("zs must be an Array", noise.points_3d, [[1.0], [1.0]])


func test_negative_and_huge_numbers() -> void:
	refused("n must not be negative", rng.below, [-1])
	refused("n must not be negative", rng.discard, [-1])
	refused("n must not be negative", rng.bytes, [-1])
	refused("count must not be negative", rng.f64_array, [-1])
	refused("k must not be negative", rng.sample, [[1], -1])
	for count: int in [1 << 31, 1 << 61, Results.LARGEST_INT]:
		refused("at most 2^31 - 1", rng.u32_array, [count])
		refused("at most 2^31 - 1", rng.on_sphere_array_f64, [count])
		refused("at most 2^31 - 1", rng.sample_indices, [count, count])
	var noise := SameSeedNoise.create(rng, 20)
	refused("dimensions is too large", noise.quantile, [0.5, (1 << 32) + 2])
	refused("at most 2^31 - 1", noise.grid, [0, 0, 1 << 20, 1 << 20])
	for size: Array in [[0, 4], [1 << 15, 1 << 14], [1, (1 << 24) + 1]]:
		refused("width and height must be", noise.grid_image, [0, 0] + size)
	refused("step", noise.grid_image, [0, 0, 4, 4, 0])


func test_collections() -> void:
	for bad: Variant in [null, "abc", 3, {"a": 1}]:
		refused("items must be an Array", rng.pick, [bad])
		refused("items must be an Array", rng.shuffle, [bad])
		refused("items must be an Array", rng.sample, [bad, 1])
		refused("weights must be an Array", rng.weighted, [bad])
	const FIXED := [1, 2, 3]
	refused("read-only", rng.shuffle, [FIXED])
	refused("weights[1] must be a number, not String", rng.weighted, [[1, "2"]])
	refused("the weight of 'a' must be a number", SameSeedLoot.create, [{"a": null}])
	refused("name must be a String, not int", SameSeedLoot.create, [{1: 1}])
	refused("an Array of pairs, not String", SameSeedLoot.create, [["ab"]])
	refused("one entry for each", rng.sample, [[1, 2], 1, [1]])
	refused("counts[0] must be an int, not 1.5", SameSeedBag.create, [[1.5]])
	refused("words[0] must be an int", SameSeedRng.from_words, ["splitmix64", [1e18]])


func test_options() -> void:
	refused("no option 'octave'", SameSeedNoise.create, [rng, 20, {octave = 5}])
	refused("no option 'kind'", SameSeedCells.create, [rng, 20, {kind = "perlin"}])
	refused("name must be a String", SameSeedNoise.create, [rng, 20, {1: 5}])
	refused("octaves must be an int", SameSeedNoise.create, [rng, 20, {octaves = "5"}])
	refused("kind must be a String", SameSeedNoise.create, [rng, 20, {kind = 1}])
	refused("kind must be one of", SameSeedNoise.create, [rng, 20, {kind = "worley"}])


func test_null_and_new_as_arguments() -> void:
	var bag := SameSeedBag.create([2, 2])
	var nothing: SameSeedRng = null
	refused("rng is null", func() -> int: return bag.deal(nothing))
	refused("rng is null", bag.deal, [null])
	refused("rng is null", SameSeedScatter.create, [null, 2])
	refused("other is null", rng.equals, [null])
	refused("rng was never initialised", bag.deal, [SameSeedRng.new()])
	same(bag.remaining, 4)


func test_every_method_of_an_object_that_was_never_initialised() -> void:
	var samples := {TYPE_NIL: [1], TYPE_OBJECT: rng, TYPE_DICTIONARY: {"a": 1}}
	for kind: String in object_classes():
		var empty: Object = ClassDB.instantiate(kind)
		# These work from the start.
		if "error" in empty:
			continue
		for method in ClassDB.class_get_method_list(kind, true):
			if method.flags & METHOD_FLAG_STATIC or method.name.ends_with("_saved"):
				continue
			var args := []
			for arg: Dictionary in method.args:
				var is_peer: bool = arg.class_name == kind
				var sample: Variant = samples.get(arg.type, type_convert(1, arg.type))
				args.append(empty if is_peer else sample)
			refused("never initialised", Callable(empty, method.name), args)


func test_an_untyped_call_with_the_wrong_type_draws_nothing() -> void:
	var untyped: Variant = rng
	var bag: Variant = SameSeedBag.create([1])
	for action: Callable in [
		func() -> void: untyped.between("one", 6),
		func() -> void: untyped.between(null, 6),
		func() -> void: untyped.between(1),
		func() -> void: bag.deal(bag),
	]:
		var errors := Errors.during(action)
		same(errors.is_empty() or "panic" in str(errors), false)
	same(rng.position, 0)


func test_broken_text_is_no_panic() -> void:
	var broken := []
	Errors.during(
		func() -> void:
			broken.append(PackedByteArray([0, 0xD8]).get_string_from_utf16())
			broken.append(PackedInt32Array([0x110000]).to_byte_array().get_string_from_utf32())
			broken.append(PackedByteArray([0xED, 0xA0, 0x80]).get_string_from_utf8())
	)
	for text: String in broken:
		refused("dice", rng.roll, [text])
