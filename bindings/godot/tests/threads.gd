extends "suite.gd"

const THREADS := 4


func test_threads_share_what_they_only_read() -> void:
	var noise := SameSeedNoise.create(rng, 20, {octaves = 4})
	var table := SameSeedWeighted.create([1, 2, 3])
	var recipe := SameSeedRecipe.create(rng, "block = 9 * noise('a', x, y, z, size=9)")
	var chunks := func() -> int:
		var made := []
		for i in 300:
			made.append(noise.grid_image(32 * i, 0, 32, 32).get_data())
			made.append(recipe.volume_bytes("block", 8 * i, 0, 0, 8, 8, 8))
			made.append(table.sample_array(100, rng.derive(i)))
		return hash(made)
	var expected: int = chunks.call()
	for result: int in _in_threads(chunks):
		same(result, expected)


func test_a_call_sees_all_of_a_change_or_none_of_it() -> void:
	var recipe := SameSeedRecipe.create(rng, "a = 1\nb = a * noise('b', x, y, size=9)")
	var read := func() -> int: return hash(recipe.grid("b", 0, 0, 64, 64))
	var grids := [read.call()]
	recipe.set("values/a", 2)
	grids.append(read.call())
	var change_and_read := func() -> bool:
		var is_whole := true
		for i in 300:
			recipe.set("values/a", 1 + i % 2)
			is_whole = is_whole and read.call() in grids
		return is_whole
	same(false in _in_threads(change_and_read), false)


func test_threads_that_set_different_properties_lose_nothing() -> void:
	var noise := SameSeedNoise.new()
	var count_up := func(index: int) -> void:
		var property: String = ["size", "warp", "period_x", "period_y"][index]
		for _step in 500:
			noise.set(property, noise.get(property) + 1)
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(count_up, 4))
	same([noise.size, noise.warp, noise.period_x, noise.period_y], [564.0, 500.0, 500.0, 500.0])


func test_threads_that_draw_at_once_are_refused_and_lose_nothing() -> void:
	const SIZE := 1 << 20
	var deadline := Time.get_ticks_msec() + 60_000
	var draw := func() -> int:
		var drawn := 0
		while Errors.messages.is_empty() and Time.get_ticks_msec() < deadline:
			drawn += rng.u32_array(SIZE).size()
		return drawn
	var counts := []
	var errors := Errors.during(func() -> void: counts.assign(_in_threads(draw)))
	same(errors.is_empty(), false)
	for error in errors:
		same("in use by another thread" in error, true)
	var alone := SameSeedRng.create(12345)
	for count: int in counts:
		alone.discard(count)
	same(rng.token(), alone.token())


func _in_threads(work: Callable) -> Array:
	var threads := []
	for _thread in THREADS:
		threads.append(Thread.new())
		threads[-1].start(work)
	return threads.map(func(thread: Thread) -> Variant: return thread.wait_to_finish())
