//! The public calls that `Noise` and `Cells` share.

/// For a type whose only field is a `Field`.
macro_rules! field_calls {
    ($type:ty, $value:ty) => {
        #[allow(clippy::too_many_arguments, reason = "every language has the same parameters")]
        impl $type {
            /// The two-dimensional field at a point.
            pub fn at(&self, x: f64, y: f64) -> Result<$value> {
                self.0.at(&mut [x, y])
            }

            /// The three-dimensional field at a point. No slice of it matches the two-dimensional
            /// one.
            pub fn at_3d(&self, x: f64, y: f64, z: f64) -> Result<$value> {
                self.0.at(&mut [x, y, z])
            }

            /// [`at`](Self::at) for each point of two lists of the same length.
            pub fn points(&self, xs: &[f64], ys: &[f64]) -> Result<Vec<$value>> {
                self.0.points(&[xs, ys])
            }

            /// [`points`](Self::points) into an array of exactly that length.
            pub fn fill_points(&self, xs: &[f64], ys: &[f64], out: &mut [$value]) -> Result<()> {
                self.0.fill_points(&[xs, ys], out)
            }

            #[doc(hidden)]
            pub fn points_len(&self, xs: &[f64], ys: &[f64]) -> Result<usize> {
                self.0.space().points_len(&[xs, ys])
            }

            /// [`at_3d`](Self::at_3d) for each point of three lists of the same length.
            pub fn points_3d(&self, xs: &[f64], ys: &[f64], zs: &[f64]) -> Result<Vec<$value>> {
                self.0.points(&[xs, ys, zs])
            }

            /// [`points_3d`](Self::points_3d) into an array of exactly that length.
            pub fn fill_points_3d(
                &self,
                xs: &[f64],
                ys: &[f64],
                zs: &[f64],
                out: &mut [$value],
            ) -> Result<()> {
                self.0.fill_points(&[xs, ys, zs], out)
            }

            #[doc(hidden)]
            pub fn points_3d_len(&self, xs: &[f64], ys: &[f64], zs: &[f64]) -> Result<usize> {
                self.0.space().points_len(&[xs, ys, zs])
            }

            /// [`at`](Self::at) for `height` rows of `width` points. Column i is at
            /// `(x0 + i) * step`, and rows work in the same way, so chunks always match.
            pub fn grid(
                &self,
                x0: i64,
                y0: i64,
                width: usize,
                height: usize,
                step: f64,
            ) -> Result<Vec<$value>> {
                self.0.region(&Region::grid(x0, y0, width, height, step))
            }

            /// [`grid`](Self::grid) into an array of exactly `width` × `height` results.
            pub fn fill_grid(
                &self,
                x0: i64,
                y0: i64,
                width: usize,
                height: usize,
                step: f64,
                out: &mut [$value],
            ) -> Result<()> {
                self.0.fill_region(&Region::grid(x0, y0, width, height, step), out)
            }

            #[doc(hidden)]
            pub fn grid_len(
                &self,
                x0: i64,
                y0: i64,
                width: usize,
                height: usize,
                step: f64,
            ) -> Result<usize> {
                self.0.region_len(&Region::grid(x0, y0, width, height, step))
            }

            /// [`at_3d`](Self::at_3d) for `depth` slices, each laid out as a [`grid`](Self::grid).
            pub fn volume(
                &self,
                x0: i64,
                y0: i64,
                z0: i64,
                width: usize,
                height: usize,
                depth: usize,
                step: f64,
            ) -> Result<Vec<$value>> {
                self.0.region(&Region::volume([x0, y0, z0], [width, height, depth], step))
            }

            /// [`volume`](Self::volume) into an array of exactly `width` × `height` × `depth`
            /// results.
            pub fn fill_volume(
                &self,
                x0: i64,
                y0: i64,
                z0: i64,
                width: usize,
                height: usize,
                depth: usize,
                step: f64,
                out: &mut [$value],
            ) -> Result<()> {
                self.0.fill_region(&Region::volume([x0, y0, z0], [width, height, depth], step), out)
            }

            #[doc(hidden)]
            pub fn volume_len(
                &self,
                x0: i64,
                y0: i64,
                z0: i64,
                width: usize,
                height: usize,
                depth: usize,
                step: f64,
            ) -> Result<usize> {
                self.0.region_len(&Region::volume([x0, y0, z0], [width, height, depth], step))
            }
        }
    };
}

pub(super) use field_calls;

/// A method for each option, which sets it.
macro_rules! setters {
    ($($name:ident: $type:ty),+) => {$(
        #[doc = concat!("Sets [`", stringify!($name), "`](#structfield.", stringify!($name), ").")]
        #[must_use]
        pub fn $name(self, $name: $type) -> Self {
            Self { $name, ..self }
        }
    )+};
}

pub(super) use setters;
