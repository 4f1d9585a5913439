extends Node
## Makes 50 units chase each other for 10,000 ticks, and prints checksums. The user argument after
## its own path is SEED.
##
## A difference in one bit grows until the units are somewhere else, so every language must agree.

const UNITS := 50
const TICKS := 10_000


class Unit:
	# A Vector2 would round these to 32 bits.
	var x := 0.0
	var y := 0.0
	var heading := 0.0
	var score := 0

	func spawn(rng: SameSeedRng) -> void:
		x = rng.uniform(-200, 200)
		y = rng.uniform(-200, 200)

	func chase(target: Unit, rng: SameSeedRng) -> void:
		var dx := target.x - x
		var dy := target.y - y
		var distance := SameSeedMath.hypot(dx, dy)
		heading += 0.25 * SameSeedMath.sin(SameSeedMath.atan2(dy, dx) - heading)
		var speed := SameSeedMath.pow(distance, 0.25) + SameSeedMath.exp(-distance / 16)
		x += speed * SameSeedMath.cos(heading)
		y += speed * SameSeedMath.sin(heading)
		if distance < 32:
			score += rng.roll("2d6")
			target.spawn(rng)


func _ready() -> void:
	var rng := SameSeedRng.create(OS.get_cmdline_user_args()[1])
	var units: Array[Unit] = []
	for index in UNITS:
		units.append(Unit.new())
		units[index].spawn(rng)

	var running := 0
	for tick in range(1, TICKS + 1):
		for index in UNITS:
			units[index].chase(units[(index + 1) % UNITS], rng)
		var score := 0
		for unit in units:
			running = SameSeedMath.checksum(running, [unit.x, unit.y, unit.heading, unit.score])
			score += unit.score
		running = SameSeedMath.checksum(running, rng.fingerprint())
		if tick % 1000 == 0:
			print("tick %d: score %d, checksum %d" % [tick, score, running])
