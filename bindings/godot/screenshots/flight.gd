extends SceneTree
## Saves the example's first view, once all its chunks are made. The user argument is the file.

var _flight: Node = preload("res://flight.tscn").instantiate()


func _initialize() -> void:
	root.add_child(_flight)
	await process_frame
	_flight.get_node("Glider").set_process(false)
	# Without a graphics card, each frame takes seconds.
	RenderingServer.render_loop_enabled = false
	var terrain := _flight.get_node("Terrain")
	while terrain.get_child_count() < terrain._offsets.size():
		await process_frame
	RenderingServer.render_loop_enabled = true
	for _frame in 3:
		await RenderingServer.frame_post_draw
	quit(root.get_texture().get_image().save_jpg(OS.get_cmdline_user_args()[0], 0.85))
