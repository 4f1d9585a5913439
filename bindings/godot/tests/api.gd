extends "suite.gd"
## What is GDScript's own: seeds, arrays, dictionaries, defaults and images.


func test_seeds() -> void:
	same(rng.u32(), 235160590)
	same(SameSeedRng.create(" 12345 ").u32(), 235160590)
	same(SameSeedRng.create(&"Moria").token(), SameSeedRng.create("Moria").token())
	same(rng.derive(&"loot").token(), rng.derive("loot").token())
	same(rng.derive("loot").seed, null)
	var fresh := SameSeedRng.from_os()
	same(SameSeedRng.create(fresh.seed).equals(fresh), true)
	same(fresh.equals(SameSeedRng.from_os()), false)


func test_unsigned_values_keep_their_bits() -> void:
	var largest := SameSeedRng.create("18446744073709551615")
	same(largest.seed, -1)
	same(String.num_uint64(largest.seed), "18446744073709551615")
	same(SameSeedRng.create(-1).equals(largest), true)


func test_every_kind_of_array_is_ordered_alike() -> void:
	var numbers := range(40)
	var vectors := numbers.map(func(i: int) -> Vector4: return Vector4.ONE * i)
	var typed: Array[int] = []
	typed.assign(numbers)
	for items: Variant in [
		numbers.duplicate(),
		typed,
		PackedByteArray(numbers),
		PackedInt32Array(numbers),
		PackedInt64Array(numbers),
		PackedFloat32Array(numbers),
		PackedFloat64Array(numbers),
		PackedStringArray(numbers),
		PackedVector2Array(numbers.map(func(i: int) -> Vector2: return Vector2.ONE * i)),
		PackedVector3Array(numbers.map(func(i: int) -> Vector3: return Vector3.ONE * i)),
		PackedVector4Array(vectors),
		PackedColorArray(numbers.map(func(i: int) -> Color: return Color.WHITE * i)),
	]:
		var order := Array(rng.clone().sample_indices(40, 40))
		var expected := order.map(func(i: int) -> Variant: return items[i])
		same(rng.clone().pick(items), expected[0])
		var sample: Variant = rng.clone().sample(items, 5)
		same(typeof(sample), typeof(items))
		same(Array(sample), expected.slice(0, 5))
		rng.shuffle(items)
		same(Array(items), expected)


func test_typed_variables_are_shuffled_in_place() -> void:
	var names: Array[String] = ["a", "b", "c", "d", "e", "f"]
	var packed := PackedStringArray(names)
	var hand: Array[String] = rng.clone().sample(names, 6)
	rng.clone().shuffle(names)
	rng.shuffle(packed)
	same(names, hand)
	same(packed, PackedStringArray(hand))
	same(names == ["a", "b", "c", "d", "e", "f"], false)


func test_loot_takes_a_dictionary_in_any_order() -> void:
	var typed: Dictionary[String, int] = {"sword": 7, "bow": 2}
	var loot := SameSeedLoot.create(typed)
	for entries: Variant in [
		JSON.parse_string(JSON.stringify(typed)),
		{&"bow": 2.0, "sword": 7},
		[["bow", 2], ["sword", 7]]
	]:
		same(SameSeedLoot.create(entries).equals(loot), true)
	same(loot.names(), PackedStringArray(["bow", "sword"]))


func test_other_runtimes_take_godots_own_types() -> void:
	same(SameSeedCompatPython.create("a").equals(SameSeedCompatPython.from_text("a")), true)
	var theirs := RandomNumberGenerator.new()
	theirs.randomize()
	var ours := SameSeedCompatGodot.create(0)
	ours.set_state(theirs.state)
	same(ours.randi_range(1, 1000), theirs.randi_range(1, 1000))
	same(ours.state, theirs.state)
	var chosen: Variant = SameSeedCompatPython.create(1).sample(PackedStringArray(["a"]), 1)
	same(chosen, PackedStringArray(["a"]))


func test_a_rotation_is_a_quaternion() -> void:
	var turn: Quaternion = rng.rotation()
	same(turn.is_normalized(), true)


func test_any_array_of_numbers_will_do() -> void:
	var table := SameSeedWeighted.create([1, 2.0, 3])
	var bag := SameSeedBag.create(JSON.parse_string("[1, 2, 3]"))
	for numbers: Variant in [
		PackedByteArray([1, 2, 3]),
		PackedInt32Array([1, 2, 3]),
		PackedFloat32Array([1, 2, 3]),
		PackedFloat64Array([1, 2, 3]),
	]:
		same(SameSeedWeighted.create(numbers).equals(table), true)
		same(SameSeedBag.create(numbers).equals(bag), true)


func test_defaults_and_options() -> void:
	same(rng.clone().normal(), rng.clone().normal(0, 1))
	same(rng.at(3, 4), rng.at(3, 4, 0))
	var plain := SameSeedNoise.create(rng, 64)
	same(plain.equals(SameSeedNoise.create(rng, 64, {kind = "smooth", octaves = 1})), true)
	var rough := SameSeedNoise.create(rng, 64, {kind = &"perlin", octaves = 5})
	var parsed: Dictionary = JSON.parse_string('{"kind": "Perlin", "octaves": 5}')
	same(rough.equals(SameSeedNoise.create(rng, 64, parsed)), true)
	same(rough.equals(plain), false)


func test_shapes() -> void:
	var noise := SameSeedNoise.create(rng, 20)
	same(noise.grid(-3, 7, 5, 4)[2 * 5 + 1], noise.at(-2, 9))
	same(noise.volume(0, 0, 0, 2, 3, 4)[(3 * 3 + 2) * 2 + 1], noise.at_3d(1, 2, 3))
	same(noise.grid(0, 0, 0, 4), PackedFloat32Array())
	same(rng.on_circle_array_f64(0), PackedFloat64Array())


func test_images_hold_every_bit() -> void:
	var noise := SameSeedNoise.create(rng, 20, {octaves = 3})
	var heights := noise.grid_image(-3, 7, 5, 4)
	same([heights.get_size(), heights.get_format()], [Vector2i(5, 4), Image.FORMAT_RF])
	same(heights.get_data(), noise.grid(-3, 7, 5, 4).to_byte_array())
	same(heights.get_pixel(1, 2).r, noise.at(-2, 9))
	same(heights.get_reference_count(), 1)
	var cells := SameSeedCells.create(rng, 20)
	var regions: Image = cells.grid_image(0, 0, 5, 4, 0.5)
	same(regions.get_format(), Image.FORMAT_RGBF)
	same(regions.get_data(), cells.grid(0, 0, 5, 4, 0.5).to_byte_array())


func test_objects_are_freed() -> void:
	var before := Performance.get_monitor(Performance.OBJECT_COUNT)
	for i in 100:
		SameSeedNoise.create(rng.derive(i), 20.0, {}).clone().grid_image(0, 0, 2, 2, 1.0)
		rng.call("derive", i)
	same(Performance.get_monitor(Performance.OBJECT_COUNT), before)


func test_ids_from_json_and_vectors_as_keys() -> void:
	var id: Variant = JSON.parse_string("-3")
	same(typeof(id), TYPE_FLOAT)
	same(rng.derive(id).token(), rng.derive(-3).token())
	same(SameSeedRng.create(id).token(), SameSeedRng.create(-3).token())
	same(SameSeedCompatPython.create(id).token(), SameSeedCompatPython.create(-3).token())
	same(rng.derive(Vector2i(4, -5)).token(), rng.derive(4).derive(-5).token())
	same(rng.derive(Vector3i(4, -5, 6)).token(), rng.derive(4).derive(-5).derive(6).token())
	same(rng.derive(Vector4i(1, 2, 3, 4)).token(), rng.derive(Vector3i(1, 2, 3)).derive(4).token())


func test_regions() -> void:
	var cells := SameSeedCells.create(rng, 5)
	var region: Vector2i = cells.region(-1e13, 3e12)
	var site := cells.site_f64(-1e13, 3e12)
	var row := cells.sites(site[0], site[1], site[0] + 0.01, site[1] + 0.01)
	same(row.slice(0, 4), PackedFloat64Array([region.x, region.y, site[0], site[1]]))
	var around: Array[Vector2i] = cells.neighbours(region.x, region.y)
	same(region in cells.neighbours(around[0].x, around[0].y), true)
	refused("i ", cells.neighbours, [1 << 31, 0])


func test_points_as_vectors() -> void:
	for field: Resource in [SameSeedNoise.create(rng, 20), SameSeedCells.create(rng, 20)]:
		var flat: Variant = field.points([1.5, 16777217], [-2, 4])
		same(field.points([Vector2(1.5, -2), Vector2i(16777217, 4)]), flat)
		same(field.points(PackedVector2Array([Vector2(1.5, -2)])), flat.slice(0, 1))
		var deep: Variant = field.points_3d([1.5, 3], [-2, 4], [7, 0.25])
		same(field.points_3d(PackedVector3Array([Vector3(1.5, -2, 7), Vector3(3, 4, 0.25)])), deep)
		same(field.points_3d([]).size(), 0)
