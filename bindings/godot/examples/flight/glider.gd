extends Camera3D
## Flies on, and stays above the ground. The arrow keys turn, climb and dive.

const Terrain = preload("terrain.gd")

const SPEED := 60.0  # In metres a second.
const CLEARANCE := 40.0

@export var terrain: Terrain


func _process(delta: float) -> void:
	var keys := Input.get_vector("ui_right", "ui_left", "ui_down", "ui_up")
	rotation.y += 0.7 * keys.x * delta
	rotation.z = lerpf(rotation.z, 0.3 * keys.x, minf(2 * delta, 1))
	var forward := Vector3.FORWARD.rotated(Vector3.UP, rotation.y)
	position += (forward + Vector3.UP * keys.y) * SPEED * delta

	# It starts to climb before it reaches a mountain.
	var wanted := _ground(position + 2 * SPEED * forward) + CLEARANCE
	position.y = lerpf(position.y, maxf(position.y, wanted), minf(delta, 1))
	position.y = maxf(position.y, _ground(position) + CLEARANCE / 2)


func _ground(place: Vector3) -> float:
	return maxf(terrain.world.at("height", place.x, place.z), 0)
