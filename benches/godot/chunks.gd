extends Node
## What benches/rust/chunks.rs does, in GDScript.


func _ready() -> void:
	var args := OS.get_cmdline_user_args().slice(1)
	var text := FileAccess.get_file_as_string(args[0])
	var world := SameSeedRecipe.create(SameSeedRng.create("Moria"), text)
	var out := FileAccess.open(args[3], FileAccess.WRITE)
	var spent := 0
	for row in 32:
		for column in 64:
			var x := int(args[1]) + column * 64
			var y := int(args[2]) + row * 64
			var start := Time.get_ticks_usec()
			var blocks := world.volume_bytes("block", x, y, -64, 16, 16, 256)
			spent += Time.get_ticks_usec() - start
			out.store_buffer(blocks)
	print(spent * 1e3 / out.get_position())
