/work/main/benches/rust/peers/target/debug/deps/fastnoise_lite-84a12deb6b9cc64f.d: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fastnoise-lite-1.1.1/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fastnoise-lite-1.1.1/src/../README.md

/work/main/benches/rust/peers/target/debug/deps/libfastnoise_lite-84a12deb6b9cc64f.rmeta: /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fastnoise-lite-1.1.1/src/lib.rs /root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fastnoise-lite-1.1.1/src/../README.md

/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fastnoise-lite-1.1.1/src/lib.rs:
/root/.cargo/registry/src/index.crates.io-1949cf8c6b5b557f/fastnoise-lite-1.1.1/src/../README.md:
