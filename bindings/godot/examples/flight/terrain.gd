extends Node3D
## Keeps the chunks around the camera, and has worker threads make the missing ones.

const Chunk = preload("chunk.gd")

const REACH := 9  # In chunks. The fog hides anything further away.
const MOST_TASKS := 8

@export var world: SameSeedRecipe

var _chunks := {}  # For each key, its chunk.
var _tasks := {}  # For each key whose chunk is being made, the ID of its task.
var _offsets: Array[Vector2i] = []


func _ready() -> void:
	for y in range(-REACH, REACH + 1):
		for x in range(-REACH, REACH + 1):
			if Vector2i(x, y).length() <= REACH:
				_offsets.append(Vector2i(x, y))
	_offsets.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return a.length() < b.length())


func _process(_delta: float) -> void:
	var camera := get_viewport().get_camera_3d().global_position
	var centre := Vector2i((Vector2(camera.x, camera.z) / Chunk.SIZE).floor())
	for key: Vector2i in _chunks.keys():
		if key in _tasks:
			if WorkerThreadPool.is_task_completed(_tasks[key]):
				WorkerThreadPool.wait_for_task_completion(_tasks[key])
				_tasks.erase(key)
				add_child(_chunks[key])
		elif key.distance_to(centre) > REACH + 1:
			_chunks[key].queue_free()
			_chunks.erase(key)
	for offset in _offsets:
		var key := centre + offset
		if key not in _chunks and _tasks.size() < MOST_TASKS:
			_chunks[key] = Chunk.new()
			_tasks[key] = WorkerThreadPool.add_task(_chunks[key].generate.bind(world, key), true)


func _exit_tree() -> void:
	for key: Vector2i in _tasks:
		WorkerThreadPool.wait_for_task_completion(_tasks[key])
		_chunks[key].free()
