//! Finished pixels, and the files that hold them.

use anyhow::{Result, ensure};
use png::{BitDepth, ColorType};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Pixel {
    Grey,
    Rgb,
    /// 16 bits, with the high byte first.
    Height,
}

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    /// Little-endian 16-bit heights, with no header.
    Raw,
}

impl Format {
    pub fn of(output: Option<&Path>, heightmap: bool) -> Result<Format> {
        let extension = output.and_then(Path::extension).unwrap_or_default();
        let raw = ["raw", "r16"].iter().any(|raw| extension.eq_ignore_ascii_case(raw));
        ensure!(heightmap || !raw, "a .raw or .r16 file holds a recipe's heights: add --heightmap");
        let known = raw || extension.is_empty() || extension.eq_ignore_ascii_case("png");
        ensure!(known || !heightmap, "a heightmap's name must end in .png, .r16 or .raw");
        Ok(if raw { Format::Raw } else { Format::Png })
    }
}

pub struct Picture {
    pub pixel: Pixel,
    pub bytes: Vec<u8>,
}

impl Picture {
    pub fn flip(&mut self, height: usize) {
        self.bytes = self.bytes.rchunks(self.bytes.len() / height).flatten().copied().collect();
    }

    pub fn encode(mut self, format: Format, width: u32, height: u32) -> Result<Vec<u8>> {
        if let Format::Raw = format {
            self.bytes.chunks_mut(2).for_each(<[u8]>::reverse);
            return Ok(self.bytes);
        }
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width, height);
        match self.pixel {
            Pixel::Grey => {}
            Pixel::Rgb => encoder.set_color(ColorType::Rgb),
            Pixel::Height => encoder.set_depth(BitDepth::Sixteen),
        }
        encoder.write_header()?.write_image_data(&self.bytes)?;
        Ok(png)
    }
}
