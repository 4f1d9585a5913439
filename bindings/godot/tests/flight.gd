extends "suite.gd"
## The example, in its own project.

const Chunk = preload("res://chunk.gd")


func test_chunks_come_and_go_as_it_flies() -> void:
	var flight: Node = load("res://flight.tscn").instantiate()
	add_child(flight)
	var terrain := flight.get_node("Terrain")
	while terrain.get_child_count() < 3:
		await get_tree().process_frame
	var first: Node = terrain.get_child(0)
	same(first.get_child(0).multimesh.instance_count > 0, true)
	flight.get_node("Glider").position.x += 100 * Chunk.SIZE
	await first.tree_exited
	flight.queue_free()
	await flight.tree_exited


func test_neighbours_agree_on_their_edge_and_its_margin() -> void:
	var chunks := [Chunk.new(), Chunk.new()]
	for x in 2:
		chunks[x].generate(load("res://valleys.recipe"), Vector2i(x - 1, -1))
	var strip := Vector2i(3, Chunk.CELLS + 3)
	for image: String in ["_heights", "_colors"]:
		var west: Image = chunks[0].get(image).get_region(Rect2i(Vector2i(Chunk.CELLS, 0), strip))
		var east: Image = chunks[1].get(image).get_region(Rect2i(Vector2i.ZERO, strip))
		same(west.get_data(), east.get_data())
	for chunk: Node in chunks:
		chunk.free()
