extends "suite.gd"
## Godot's serialisers. The argument names a folder to write in.


func test_resources() -> void:
	var objects := _in_use()
	var game := Resource.new()
	game.set_meta("objects", objects)
	for extension: String in ["tres", "res"]:
		var loaded: Array = through_file(game, extension).get_meta("objects")
		for i in objects.size():
			_is_copy(loaded[i], objects[i])
			_is_copy(through_file(objects[i], extension), objects[i])


func test_a_resource_of_the_first_release_with_an_add_on() -> void:
	var loaded: SameSeedRng = str_to_var(
		(
			'Object(SameSeedRng,"saved":"seedAQUAc2ZjMzIB6AcAAAAAAACHL0xBeEr2zpsrBUTr4-wy6wMAAAAAAACQvuLG'
			+ 'aJVlaGslRGD4AwAAMf5TiA")'
		)
	)
	same(loaded.raw(), 793270256)


func test_json() -> void:
	for object: Resource in _in_use():
		var data: Dictionary = JSON.parse_string(JSON.stringify({"saved": object}))
		_is_copy(object.restore(data.saved), object)
		var text := JSON.stringify(JSON.from_native(object, true))
		_is_copy(JSON.to_native(JSON.parse_string(text), true), object)


func test_other_copies() -> void:
	for object: Resource in _in_use():
		_is_copy(object.duplicate(), object)
		_is_copy(str_to_var(var_to_str(object)), object)
		_is_copy(bytes_to_var_with_objects(var_to_bytes_with_objects(object)), object)


func test_state_rewinds_and_a_damaged_one_changes_nothing() -> void:
	var saved := rng.saved
	var first := rng.u64()
	rng.saved = saved
	same(rng.u64(), first)
	for damaged: String in [saved.left(-1), "", SameSeedBag.create([1]).saved]:
		refused("SameSeedRng.saved", rng.set_saved, [damaged])


func test_an_object_from_new_stays_as_it_is() -> void:
	for kind: String in object_classes():
		var object: Resource = ClassDB.instantiate(kind)
		same(through_file(object.duplicate(), "tres").saved, object.saved)


func test_what_never_changes_is_saved_whole() -> void:
	var objects := _unchanging()
	var kinds := (objects + _in_use()).map(func(it: Resource) -> String: return it.get_class())
	for kind: String in object_classes():
		same(kind in kinds or ClassDB.class_has_method(kind, "token"), true)
	var game := Resource.new()
	game.set_meta("objects", objects)
	for extension: String in ["tres", "res"]:
		var loaded: Array = through_file(game, extension).get_meta("objects")
		for i in objects.size():
			_is_equal(loaded[i], objects[i])
	for object: Resource in objects:
		_is_equal(object.duplicate(true), object)
		_is_equal(object.clone().duplicate().duplicate(), object)
		_is_equal(str_to_var(var_to_str(object)), object)
		_is_equal(JSON.to_native(JSON.from_native(object, true), true), object)
		_is_equal(object.restore(JSON.parse_string(JSON.stringify([object]))[0]), object)


func test_what_is_saved_does_not_follow_its_arguments() -> void:
	var options := {octaves = 3}
	var table := {"sword": 7}
	var objects := [SameSeedNoise.create(rng, 20, options), SameSeedLoot.create(table)]
	options.octaves = 4
	table.bow = 2
	rng.saved = SameSeedRng.create(2).saved
	for object: Resource in objects:
		_is_equal(object.duplicate(), object)


func test_the_first_saved_form_of_what_never_changes() -> void:
	var key := '"rng":"%s"' % SameSeedRng.create(12345).token()
	var forms := {
		'{"class":"Loot","entries":[["a",1.5],["b",2.0]]}': SameSeedLoot.create({a = 1.5, b = 2}),
		'{"class":"Dice","dice":"4d6dl1"}': SameSeedDice.create("4d6dl1"),
		'{"class":"Weighted","weights":[1.0,3.0]}': SameSeedWeighted.create([1, 3]),
		'{"class":"MultivariateNormal","covariance":[4.0],"mean":[1.0]}':
		SameSeedMultivariateNormal.create([1], [[4]]),
		'{"class":"Noise","options":{"kind":"perlin"},%s,"size":9.0}' % key:
		SameSeedNoise.create(rng, 9, {kind = "perlin"}),
		'{"class":"Cells","options":{},%s,"size":9.0}' % key: SameSeedCells.create(rng, 9),
		'{"class":"Scatter","radius":4.0,%s}' % key: SameSeedScatter.create(rng, 4),
		'{"class":"Recipe",%s,"text":"a = 1","values":[["a",2.0]]}' % key:
		SameSeedRecipe.create(rng, "a = 1", {a = 2}),
	}
	for saved: String in forms:
		_is_equal(forms[saved].restore(saved), forms[saved])


func test_a_damaged_form_changes_nothing() -> void:
	var dice := SameSeedDice.create("2d6")
	var damaged := {
		dice.saved.left(-1): "damaged",
		"": "damaged",
		rng.saved: "damaged",
		SameSeedWeighted.create([1]).saved: "holds a Weighted",
		'{"class":"Dice"}': "has no 'dice'",
		'{"class":"Dice","dice":[]}': "wrong type",
		'{"class":"Dice","dice":"d6","sides":2}': "'sides' is unknown",
	}
	for saved: String in damaged:
		refused(damaged[saved], dice.set_saved, [saved])
		refused(damaged[saved], SameSeedDice.restore, [saved])
	same(dice.max, 12)


## One of each class, with arguments that text would easily spoil.
func _unchanging() -> Array:
	var child := rng.derive("height")
	var names := {char(0xFEFF) + "sword": 1.0 / 3, 'a "bow"\n': 1e-200, "e\u0301": 7}
	return [
		SameSeedLoot.create(names),
		SameSeedDice.create("4d6dl1 × 2"),
		SameSeedWeighted.create(PackedFloat32Array([0.1, 0.7])),
		SameSeedMultivariateNormal.create([0.1, -0.0], [[1.0 / 3, 0.1], [0.1, 2e300 / 3]]),
		SameSeedNoise.create(child, 200.0 / 3, {octaves = 5.0, gain = 0.1 + 0.2, kind = &"perlin"}),
		SameSeedCells.create(SameSeedRng.create(-1, "mt19937"), 30, {warp = 7}),
		SameSeedScatter.create(child, PI),
		SameSeedScatter.create(child, PI, {period_x = 100.0 / 3}),
		SameSeedRecipe.create(child, 'a = 1 # é\nb = a * noise("b", x, y, size=9)', {a = 1.0 / 3}),
		SameSeedRecipe.create(child, "a = x"),
	]


func _is_equal(copy: Resource, original: Resource) -> void:
	same(copy == original, false)
	same(copy.equals(original), true)


func _in_use() -> Array:
	var bag := SameSeedBag.create([3, 1, 4])
	bag.deal(rng)
	var large := SameSeedRng.create(-1, "mt19937")
	large.normal()
	return [rng, bag, large]


func _is_copy(copy: Resource, original: Resource) -> void:
	same(copy == original, false)
	same(copy.token(), original.token())
