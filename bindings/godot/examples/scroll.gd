extends Node2D
## Drifts over the map, and makes each chunk as it comes into view. The arrow keys steer.

const Map = preload("map.gd")

const CHUNK := 32  # In tiles.
const TILE := 5  # In pixels.
const SPEED := 8.0  # In tiles a second.
const COLORS := {
	"~": Color("2b5c8a"),
	".": Color("e3d59f"),
	",": Color("8fba5c"),
	"'": Color("b3bd62"),
	"`": Color("6aab6e"),
	";": Color("c2a867"),
	"^": Color("eeeeee"),
	"T": Color("27602f"),
}
const VILLAGE := Color("c8322b")

@export var world_seed := "Moria"
## The tile in the middle of the view. Two floats reach much further than a Vector2.
@export var x := 1288.0
@export var y := 1402.0

var _heading := Vector2.RIGHT
var _chunks := {}

@onready var _map := Map.new("res://island.recipe", SameSeedRng.create(world_seed))


func _process(delta: float) -> void:
	var keys := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	if keys:
		_heading = keys
	var distance := SPEED * delta * (8 if keys else 1)
	x += _heading.x * distance
	y += _heading.y * distance
	queue_redraw()


func _draw() -> void:
	var view := get_viewport_rect().size / TILE
	var left := x - view.x / 2
	var top := y - view.y / 2
	var shown := {}
	for row in range(floori(top / CHUNK), ceili((top + view.y) / CHUNK)):
		for column in range(floori(left / CHUNK), ceili((left + view.x) / CHUNK)):
			var key := Vector2i(column, row)
			shown[key] = _chunks[key] if key in _chunks else _paint(key)
			var corner := (Vector2(column * CHUNK - left, row * CHUNK - top) * TILE).floor()
			draw_texture_rect(shown[key], Rect2(corner, Vector2.ONE * CHUNK * TILE), false)
	_chunks = shown
	var label := "%s   x %d   y %d" % [world_seed, x, y]
	draw_string(ThemeDB.fallback_font, Vector2(12, 24), label)


func _paint(chunk: Vector2i) -> ImageTexture:
	var tiles := _map.tiles(chunk.x * CHUNK, chunk.y * CHUNK, CHUNK, CHUNK)
	var image := Image.create_empty(CHUNK, CHUNK, false, Image.FORMAT_RGB8)
	for row in CHUNK:
		for column in CHUNK:
			image.set_pixel(column, row, COLORS.get(tiles[row * CHUNK + column], VILLAGE))
	return ImageTexture.create_from_image(image)
