//! Numbers for states, so that equal states merge.

/// Gives each distinct key of `width` words a number, from 0 up.
pub struct Interner {
    width: usize,
    words: Vec<u64>,
    /// Open addressing: a key's number plus one, or 0 where free.
    slots: Vec<u32>,
    len: usize,
}

impl Interner {
    pub fn new() -> Self {
        Self { width: 1, words: Vec::new(), slots: Vec::new(), len: 0 }
    }

    /// Empties it for about `expected` keys, keeping the memory.
    pub fn reset(&mut self, width: usize, expected: usize) {
        (self.width, self.len) = (width, 0);
        self.words.clear();
        self.slots.clear();
        self.slots.resize((4 * expected).next_power_of_two().max(16), 0);
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn key(&self, number: usize) -> &[u64] {
        &self.words[number * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn number(&mut self, key: &[u64]) -> u32 {
        let slot = self.slot_for(key);
        if self.slots[slot] != 0 {
            return self.slots[slot] - 1;
        }
        self.words.extend_from_slice(key);
        self.len += 1;
        self.slots[slot] = self.len as u32;
        if 2 * self.len > self.slots.len() {
            self.grow();
        }
        self.len as u32 - 1
    }

    /// Looks at where these keys would be. The looks do not wait for each other, so in a table that
    /// has outgrown the cache, numbering the keys afterwards is far quicker.
    #[inline(always)]
    pub fn fetch<'a>(&self, keys: impl Iterator<Item = &'a [u64]>) {
        let stored = |key: &[u64]| {
            let number = self.slots[self.first_slot(key)].saturating_sub(1) as usize;
            self.words.get(number * key.len()).copied().unwrap_or(0)
        };
        std::hint::black_box(keys.map(stored).fold(0, |all, word| all ^ word));
    }

    #[inline(always)]
    fn first_slot(&self, key: &[u64]) -> usize {
        let mix = |hash: u64, &word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = key.iter().fold(0, mix);
        (hash >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    #[inline(always)]
    fn slot_for(&self, key: &[u64]) -> usize {
        let mut slot = self.first_slot(key);
        while let Some(number) = self.slots[slot].checked_sub(1) {
            let stored = &self.words[number as usize * key.len()..][..key.len()];
            if stored.iter().zip(key).all(|(a, b)| a == b) {
                break;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![0; 4 * self.slots.len()];
        for number in 0..self.len {
            let slot = self.slot_for(self.key(number));
            self.slots[slot] = number as u32 + 1;
        }
    }
}
