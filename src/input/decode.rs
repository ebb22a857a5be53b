//! Bytes to text, in whichever encoding an editor chose.

use crate::error::{FileFault, InputError, Limit, Location, fail};

pub const MAX_FILE_BYTES: usize = 8 << 20;

/// Windows-1252 from 0x80 to 0x9F; the rest of it is Latin-1. A general decoding crate would add
/// its East Asian tables to the page's download.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// Decodes UTF-8, UTF-16 or Windows-1252, and turns every line ending into `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() > MAX_FILE_BYTES {
        return fail(Limit::FileBytes(MAX_FILE_BYTES));
    }
    // Unmarked UTF-16 shows itself by the zero half of each ASCII character.
    let head = &bytes[..bytes.len().min(256)];
    let zeros_from = |start: usize| head.iter().skip(start).step_by(2).filter(|&&b| b == 0).count();
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return fail(FileFault::Utf32);
        }
        [0xEF, 0xBB, 0xBF, ..] => undamaged(
            String::from_utf8_lossy(bytes).into_owned(),
            str::from_utf8(bytes).is_ok(),
            "UTF-8",
        )?,
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if zeros_from(1) * 4 > head.len() => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros_from(0) * 4 > head.len() => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|&byte| windows_1252(byte)).collect(), str::to_owned),
    };
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80)
        .and_then(|index| WINDOWS_1252.chars().nth(index.into()))
        .unwrap_or(byte.into())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, InputError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
    undamaged(
        String::from_utf16_lossy(&units),
        odd_byte.is_empty() && String::from_utf16(&units).is_ok(),
        "UTF-16",
    )
}

/// `text` has a replacement character wherever it is damaged.
fn undamaged(text: String, is_valid: bool, encoding: &'static str) -> Result<String, InputError> {
    if is_valid {
        return Ok(text);
    }
    let line = text.split('\u{FFFD}').next().unwrap_or_default().split('\n').count();
    Err(InputError::new(FileFault::Damaged { encoding }).within(Location::Line(line)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let units = || "Zoë\r\nA".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            "Zoë\nA".as_bytes().to_vec(),
            "\u{FEFF}Zoë\rA".as_bytes().to_vec(),
            b"Zo\xEB\r\nA".to_vec(),
            [&[0xFF, 0xFE], &little[..]].concat(),
            [&[0xFE, 0xFF], &big[..]].concat(),
            little,
            big,
        ] {
            assert_eq!(decode(&bytes).unwrap(), "Zoë\nA", "{bytes:?}");
        }
    }

    #[test]
    fn windows_1252_has_its_own_punctuation() {
        assert_eq!(decode(b"\x80\x8A\x92\x9F\xA3").unwrap(), "€Š’Ÿ£");
    }

    #[test]
    fn damage_is_placed_by_line() {
        let error = decode(b"\xEF\xBB\xBFone\ntw\xFFo").unwrap_err();
        assert_eq!(error.to_string(), "line 2: the text is not valid UTF-8");
    }
}
