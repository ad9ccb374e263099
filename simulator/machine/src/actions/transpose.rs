//! Loads that transpose a tile across the lanes.
//!
//! Each lane loads a run of N elements. Element `e` of lane `l` then is element `l % N` of another lane, whose number
//! has `e` in the bits of `element_lanes`, and `l / N` in the others.
//!
//! From global memory, a wave of 64 does that in its lower 32 lanes. It then moves the later half of each lane's elements
//! 32 lanes up, where a WMMA expects them, so its result has half as many registers.

use bytemuck::Pod;

use super::{DONE, Emitted, load};
use crate::memory::{MAX_ACCESS_WORDS, Space};
use crate::{PortableOctet, ROW_LANES, Row, Translator, Value, Wave};

/// The registers of a tile, one after another, each with all the lanes of the wave.
type Tile = [u32; MAX_ACCESS_WORDS * 2 * ROW_LANES];

struct Transposition {
    wave_size: usize,
    element_bits: usize,
    elements: usize,
    element_lanes: usize,
}

/// Spreads the low bits of `value` over the set bits of `mask`.
fn deposit(value: usize, mask: usize) -> usize {
    let places = (0..usize::BITS).filter(|place| mask >> place & 1 != 0);
    places.enumerate().map(|(bit, place)| (value >> bit & 1) << place).sum()
}

impl Transposition {
    /// For a bit of the transposed tile, the bit of the loaded one.
    fn source(&self, position: usize) -> usize {
        let (word, lane) = (position / 32 / self.wave_size, position / 32 % self.wave_size);
        let in_lane = 32 * word + position % 32;
        let other_lanes = !self.element_lanes & (self.wave_size - 1);
        let from =
            deposit(in_lane / self.element_bits, self.element_lanes) | deposit(lane / self.elements, other_lanes);
        let bit = lane % self.elements * self.element_bits + in_lane % self.element_bits;
        32 * (bit / 32 * self.wave_size + from) + bit % 32
    }

    /// The source of each piece of `piece_bits` bits.
    fn table(&self, piece_bits: usize) -> Vec<u16> {
        let pieces = self.wave_size * self.elements * self.element_bits / piece_bits;
        (0..pieces).map(|piece| (self.source(piece * piece_bits) / piece_bits) as u16).collect()
    }
}

fn move_pieces<Piece: Pod>(sources: &[u16], from: &Tile, to: &mut Tile) {
    let (from, to): (&[Piece], &mut [Piece]) = (bytemuck::cast_slice(from), bytemuck::cast_slice_mut(to));
    for (piece, &source) in to.iter_mut().zip(sources) {
        *piece = from[usize::from(source) % from.len()];
    }
}

fn move_bits<const BITS: usize>(sources: &[u16], from: &Tile, to: &mut Tile) {
    let piece = |&source: &u16| {
        let position = usize::from(source) * BITS;
        from[position / 32 % from.len()] >> (position % 32) & ((1 << BITS) - 1)
    };
    for (word, sources) in to.iter_mut().zip(sources.chunks_exact(32 / BITS)) {
        *word = sources.iter().enumerate().map(|(index, source)| piece(source) << (index * BITS)).sum();
    }
}

/// Moves the pieces of a tile from some rows to others, which may be the same.
struct Shuffle {
    wave_size: usize,
    sources: Vec<u16>,
    move_all: fn(&[u16], &Tile, &mut Tile),
}

impl Shuffle {
    fn new(transposition: Transposition) -> Self {
        let (piece_bits, move_all): (_, fn(&[u16], &Tile, &mut Tile)) = match transposition.element_bits {
            16 => (16, move_pieces::<u16>),
            8 => (8, move_pieces::<u8>),
            4 => (4, move_bits::<4>),
            _ => (2, move_bits::<2>),
        };
        Self { wave_size: transposition.wave_size, sources: transposition.table(piece_bits), move_all }
    }

    fn run(&self, wave: &mut Wave, from: &[u16], to: &[u16]) {
        let (mut loaded, mut transposed): (Tile, Tile) = ([0; _], [0; _]);
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut wave.rows);
        let words_of = |row: u16| usize::from(row) * ROW_LANES..usize::from(row) * ROW_LANES + self.wave_size;
        for (lanes, &row) in loaded.chunks_mut(self.wave_size).zip(from) {
            lanes.copy_from_slice(&words[words_of(row)]);
        }
        (self.move_all)(&self.sources, &loaded, &mut transposed);
        for (lanes, &row) in transposed.chunks(self.wave_size).zip(to) {
            words[words_of(row)].copy_from_slice(lanes);
        }
    }
}

pub fn load_transposed(
    translator: &mut Translator,
    size: &Value,
    from: &Value,
    element_bits: &Value,
    element_lanes: &Value,
    result: &Value,
) -> Emitted {
    let (element_bits, element_lanes) = (element_bits.constant()? as usize, element_lanes.constant()? as usize);
    let elements = 8 * size.size() as usize / element_bits;
    let over = |wave_size| Shuffle::new(Transposition { wave_size, element_bits, elements, element_lanes });
    let (rows, wave_size) = (translator.rows(result.words())?, translator.file.wave_size);
    let load = |translator: &mut Translator| load(translator, size, from, result).map(drop);
    // A load from LDS ignores EXEC. One from global memory is undefined unless all lanes are active, or none.
    if from.address().space == Space::Lds {
        let shuffle = over(wave_size);
        translator.with_exec(u64::MAX, load)?;
        translator.emit(move |wave, _| shuffle.run(wave, &rows, &rows));
    } else if wave_size == ROW_LANES {
        let shuffle = over(wave_size);
        load(translator)?;
        translator.emit(move |wave, _| {
            if wave.exec() != 0 {
                shuffle.run(wave, &rows, &rows);
            }
        });
    } else {
        translator.in_lower_half(load)?;
        spread_over_halves(translator, over(ROW_LANES), rows);
    }
    DONE
}

/// Transposes what the lower half of a wave has loaded into `rows`, and leaves it in both halves of half as many.
fn spread_over_halves(translator: &mut Translator, shuffle: Shuffle, rows: Vec<u16>) {
    let halves =
        Vec::from_iter([0, 1].iter().flat_map(|half| rows[..rows.len() / 2].iter().map(move |row| row + half)));
    translator.emit(move |wave, _| {
        let exec = wave.exec();
        if exec != 0 {
            // Those rows are temporaries, whose inactive lanes would differ from one execution path to the next.
            for &row in &rows {
                wave.rows[usize::from(row)].merge::<PortableOctet>(&Row::splat(0), !exec as u32);
            }
            shuffle.run(wave, &rows, &halves);
        }
    });
}
