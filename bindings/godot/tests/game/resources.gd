extends Node
## Prints whether what a designer set in the scene has reached the game.

@export var world: SameSeedRecipe
@export var picture: SameSeedTexture


func _ready() -> void:
	var text: String = load("res://world.recipe").text
	var expected := SameSeedRecipe.create(SameSeedRng.create("Moria"), text, {sea = 0.1 + 0.2})
	await picture.changed
	print("The designer's world is here: %s, %s." % [world.equals(expected), picture.get_size()])
