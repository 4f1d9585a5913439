//! Godot's `Image`, by name: the crate binds it only along with every class, which is slow to build.

use crate::error::{Fallback, Outcome};
use crate::result::overlaid;
use bytemuck::Pod;
use godot::classes::ClassDb;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use godot::register::info::{ParamMetadata, PropertyHintInfo, PropertyUsageFlags};

const MAX_SIDE: usize = 1 << 24;
const MAX_PIXELS: usize = 1 << 28;

/// `Image.FORMAT_L8`.
pub const GREY_BYTE: usize = 0;

/// `Image.FORMAT_RGB8`.
pub const RGB_BYTES: usize = 4;

/// `Image.FORMAT_RF`. The next three formats each have one more float.
const ONE_FLOAT: usize = 8;

pub struct Image(Option<Gd<Resource>>);

/// An image whose channels are the bits of each result, which is one to four of `f32`.
pub fn image<T: Pod>(
    width: usize,
    height: usize,
    fill: impl FnOnce(&mut [T]) -> sameseed::Result<()>,
) -> Outcome<Image> {
    let pixels = width.saturating_mul(height);
    if !(1..=MAX_PIXELS).contains(&pixels) || width.max(height) > MAX_SIDE {
        let limits = "from 1 to 2^24, with at most 2^28 pixels";
        return Err(format!("width and height must be {limits}, not {width} by {height}").into());
    }
    let data = overlaid::<T, u8>(pixels, fill)?;
    let format = ONE_FLOAT + size_of::<T>() / size_of::<f32>() - 1;
    Ok(Image::new(width, height, format, data))
}

impl Image {
    pub fn new(width: usize, height: usize, format: usize, data: PackedByteArray) -> Image {
        let image = ClassDb::singleton().instantiate("Image");
        image.call("set_data", vslice![width as i64, height as i64, false, format as i64, data]);
        Image(image.to())
    }
}

impl Fallback for Image {
    fn fallback() -> Self {
        Image(None)
    }
}

impl GodotConvert for Image {
    type Via = Option<Gd<Resource>>;

    fn godot_shape() -> GodotShape {
        GodotShape::Custom {
            variant_type: VariantType::OBJECT,
            var_hint: PropertyHintInfo::none(),
            export_hint: PropertyHintInfo::none(),
            class_name: Some("Image".into()),
            usage_flags: PropertyUsageFlags::NONE,
            metadata: ParamMetadata::NONE,
        }
    }
}

impl ToGodot for Image {
    type Pass = ByValue;

    fn to_godot(&self) -> Self::Via {
        self.0.clone()
    }
}
