/work/main/benches/rust/peers/target/debug/deps/sameseed_world_peers-fe8578f2f6b6c9ba.d: /work/main/clippy.toml src/main.rs src/../../src/terrain.rs src/../../src/workload.rs Cargo.toml

/work/main/benches/rust/peers/target/debug/deps/libsameseed_world_peers-fe8578f2f6b6c9ba.rmeta: /work/main/clippy.toml src/main.rs src/../../src/terrain.rs src/../../src/workload.rs Cargo.toml

/work/main/clippy.toml:
src/main.rs:
src/../../src/terrain.rs:
src/../../src/workload.rs:
Cargo.toml:

# env-dep:CLIPPY_ARGS=-D__CLIPPY_HACKERY__warnings__CLIPPY_HACKERY__
# env-dep:CLIPPY_CONF_DIR
