extends MeshInstance3D
## A square of the terrain, with its trees. The recipe's x and y are Godot's x and z.

const SIZE := 256  # In metres.
const CELLS := 64
const STEP := float(SIZE) / CELLS

const GROUND := preload("ground.gdshader")
const TREE := preload("tree.tres")

static var _plane := PlaneMesh.new()

var _heights: Image
var _colors: Image
var _trees: Array[Transform3D] = []


static func _static_init() -> void:
	_plane.size = Vector2(SIZE, SIZE)
	_plane.center_offset = Vector3(SIZE, 0, SIZE) / 2
	_plane.subdivide_width = CELLS - 1
	_plane.subdivide_depth = CELLS - 1


## Runs on a worker thread. All the chunks share one recipe.
func generate(world: SameSeedRecipe, key: Vector2i) -> void:
	# Neighbours share their edge, and a margin beyond it gives them the same normals there.
	var first := key * CELLS - Vector2i.ONE
	_heights = world.grid_image("height", first.x, first.y, CELLS + 3, CELLS + 3, STEP)
	_colors = world.grid_image("color", first.x, first.y, CELLS + 3, CELLS + 3, STEP)

	var corner := key * SIZE
	var points := world.within("trees", corner.x, corner.y, corner.x + SIZE, corner.y + SIZE)
	var places := Array(points).map(func(it: Vector3) -> Vector2: return Vector2(it.x, it.y))
	var heights := world.points("height", places)
	for i in points.size():
		# A point's third number is a random value of its own.
		var shape := Basis.from_scale(Vector3.ONE * (1.4 - 0.7 * points[i].z))
		var place := Vector3(points[i].x - corner.x, heights[i], points[i].y - corner.y)
		_trees.append(Transform3D(shape, place))
	position = Vector3(corner.x, 0, corner.y)


func _ready() -> void:
	# The shader lifts each vertex of a flat mesh, so Godot must be told how high they can go.
	mesh = _plane
	custom_aabb = AABB(Vector3.ZERO, Vector3(SIZE, 1000, SIZE))
	var ground := ShaderMaterial.new()
	ground.shader = GROUND
	ground.set_shader_parameter("heights", ImageTexture.create_from_image(_heights))
	ground.set_shader_parameter("colors", ImageTexture.create_from_image(_colors))
	ground.set_shader_parameter("spacing", STEP)
	material_override = ground

	var forest := MultiMeshInstance3D.new()
	forest.multimesh = MultiMesh.new()
	forest.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	forest.multimesh.mesh = TREE
	forest.multimesh.instance_count = _trees.size()
	for i in _trees.size():
		forest.multimesh.set_instance_transform(i, _trees[i])
	add_child(forest)
