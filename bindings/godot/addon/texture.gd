@tool
class_name SameSeedTexture
extends ImageTexture
## A picture of a recipe, a noise, cells or a scatter, for any place that takes a [Texture2D].
##
## It is drawn at the end of the frame in which it or its [member source] changed, and then it
## emits [signal Resource.changed]. Only its properties are saved, and not its pixels.

const _SOURCES := "SameSeedRecipe,SameSeedNoise,SameSeedCells,SameSeedScatter"

## What to draw.
@export_custom(PROPERTY_HINT_RESOURCE_TYPE, _SOURCES) var source: Resource:
	set(value):
		if source:
			source.changed.disconnect(_queue_paint)
		source = value
		if source:
			source.changed.connect(_queue_paint)
		_queue_paint()

## The field of a recipe to draw. [code]color[/code] is drawn as 0xRRGGBB, and any other in greys.
## If this is empty, a recipe is drawn as a map, with shading and with its scatters on top.
## For cells, it is [code]value[/code], [code]nearest[/code] or [code]second[/code].
@export var field := "":
	set(value):
		field = value
		_queue_paint()

## The number of pixels across.
@export_range(1, 4096, 1, "suffix:px") var width := 512:
	set(value):
		width = value
		_queue_paint()

## The number of pixels down.
@export_range(1, 4096, 1, "suffix:px") var height := 512:
	set(value):
		height = value
		_queue_paint()

## The index of the first column, which is at [code]x0 * step[/code] in the world.
@export var x0 := 0:
	set(value):
		x0 = value
		_queue_paint()

## The index of the first row, which is at [code]y0 * step[/code] in the world.
@export var y0 := 0:
	set(value):
		y0 = value
		_queue_paint()

## The distance between two pixels, in world units.
@export_range(0, 64, 0.001, "or_greater", "exp") var step := 1.0:
	set(value):
		step = value
		_queue_paint()

## Makes the least value in the picture black, and the greatest white. Turn this off for textures
## that lie side by side, so that a value has the same grey in all of them.
@export var normalize := true:
	set(value):
		normalize = value
		notify_property_list_changed()
		_queue_paint()

## The value that is black, if [member normalize] is off.
@export var black := -1.0:
	set(value):
		black = value
		_queue_paint()

## The value that is white, if [member normalize] is off.
@export var white := 1.0:
	set(value):
		white = value
		_queue_paint()

## Why it could not be drawn, or an empty string. After an error it keeps its last picture.
var error := ""

var _is_queued := false


func _validate_property(property: Dictionary) -> void:
	if property.name == "image":
		property.usage = PROPERTY_USAGE_NONE
	elif property.name in ["black", "white"] and normalize:
		property.usage &= ~PROPERTY_USAGE_EDITOR


# Many properties are often set together, as on loading.
func _queue_paint() -> void:
	if not _is_queued:
		_is_queued = true
		_paint.call_deferred()


func _paint() -> void:
	_is_queued = false
	var result: Variant = (
		SameSeedRecipe._paint(self)
		if source
		else Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	)
	error = result if result is String else ""
	if result is Image:
		result.generate_mipmaps()
		# Its own signals come before get_image works, and would rebuild the inspector during a drag.
		set_block_signals(true)
		set_image(result)
		set_block_signals(false)
	elif not Engine.is_editor_hint():
		# In the editor the inspector shows it, since a designer who is typing would fill the log.
		push_error("SameSeedTexture: ", error)
	emit_changed()
