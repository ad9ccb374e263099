//! From registers to panels.

use bytemuck::{Pod, cast};
use wavesmith_numerics::{Bf16, F16, Float};

use super::layout::Place;
use super::panel::{Chunk, Panel, STRIP_LINES, chunk_from, chunks};
use super::vectors::{Columns, sides};
use super::{Element, Emitter, Matrix};
use crate::translate::Translated;
use crate::{Action, NotModelled, Octet, ROW_LANES, Row, Vector, Wave, Word, World};

/// The sign, the exponent and the first ten bits of the mantissa.
const TRUNCATED_BITS: u32 = !0 << 13;

impl Emitter<'_> {
    /// Fills a panel with the values of a matrix, as `f64` if they are that and otherwise as `f32`.
    pub(super) fn widen(&mut self, matrix: &Matrix, panel: Panel) -> Translated {
        let places = self.find(matrix)?;
        match matrix.element {
            Element::F64 => {
                self.decode(panel, places, |low, high, _| f64::from_bits(u64::from(high) << 32 | u64::from(low)))
            }
            Element::F32 => self.decode(panel, places, |word, _, _| word),
            Element::F16 if matrix.registers[0].is_vector() && matrix.layout.stride == 1 => {
                let sources = places.iter().step_by(2).map(|place| place.low).collect();
                self.translator.emit_vectorised(WidenHalves { panel, sources });
            }
            Element::F16 => self.decode(panel, places, |word, _, shift| F16::from_raw((word >> shift).into()).to_f32()),
            Element::Bf16 => {
                self.decode(panel, places, |word, _, shift| Bf16::from_raw((word >> shift).into()).to_f32())
            }
            Element::TruncatedF32 => self.decode(panel, places, |word, _, _| word & TRUNCATED_BITS),
            Element::Small(format) => {
                let decoder = format.decoder();
                // A code can start in one register and end in the next.
                self.decode(
                    panel,
                    places,
                    #[inline(always)]
                    move |low, high, shift| decoder.decode(low >> shift | high << 1 << (31 - shift)),
                )
            }
            Element::Integer { bits, signed } => {
                let mask = if signed { -1 } else { (1 << bits) - 1 };
                let spare = 32 - bits;
                self.decode(panel, places, move |word, _, shift| {
                    ((word << (spare - shift)) as i32 >> spare & mask) as f32
                })
            }
        }
        Ok(())
    }

    /// The bits of a matrix's elements, each in a word.
    pub(super) fn codes(&mut self, matrix: &Matrix) -> Translated<Panel> {
        let (panel, places) = (self.panels.allocate(matrix.layout, false)?, self.find(matrix)?);
        let mask = u32::MAX >> (32 - matrix.element.bits());
        self.decode(panel, places, move |word, _, shift| word >> shift & mask);
        Ok(panel)
    }

    fn decode<T: Pod>(
        &mut self,
        panel: Panel,
        places: Box<[Place]>,
        value: impl Fn(u32, u32, u32) -> T + Copy + 'static,
    ) {
        self.translator.emit_vectorised(Widen { panel, places, value });
    }

    /// Where the chunks of a matrix will be once any lanes have been moved.
    fn find(&mut self, matrix: &Matrix) -> Translated<Box<[Place]>> {
        let Matrix { layout, element, .. } = *matrix;

        if matrix.registers[0].is_vector() {
            let registers = self.move_lanes(matrix)?;
            return layout.places(&registers, element.bits(), self.translator.file);
        }
        let registers = self.spread(&matrix.registers[..element.bits().div_ceil(32)])?;
        let place = Place::of(&registers, 0, 0, element.bits());
        let place = place.ok_or_else(|| NotModelled::new("it needs too many temporaries"))?;
        Ok(vec![place; layout.lines / STRIP_LINES * layout.depth].into())
    }

    /// Copies scalars to the first lanes of temporaries, whatever EXEC holds.
    fn spread(&mut self, scalars: &[Word]) -> Translated<Vec<Word>> {
        let copies = self.translator.temporaries(scalars.len(), true)?;
        for (&scalar, row) in scalars.iter().zip(rows(&copies)) {
            self.translator.emit(move |wave, _| wave.rows[usize::from(row)] = Row::splat(scalar.read(wave, 0)));
        }
        Ok(copies)
    }

    /// The registers of a matrix, or copies of them with the lanes where its layout expects them.
    fn move_lanes(&mut self, matrix: &Matrix) -> Translated<Vec<Word>> {
        let (lanes, wave_size) = (matrix.lanes, self.translator.file.wave_size);
        if (0..wave_size).all(|lane| lanes.source(lane, wave_size) == lane) {
            return Ok(matrix.registers.clone());
        }
        let copies = self.translator.temporaries(matrix.registers.len(), true)?;
        let sources: Box<[usize]> = (0..wave_size).map(|lane| lanes.source(lane, wave_size)).collect();
        let moves: Box<[_]> = rows(&matrix.registers).zip(rows(&copies)).collect();
        self.translator.emit(move |wave, _| {
            let words: &mut [u32] = bytemuck::cast_slice_mut(&mut wave.rows);
            for &(from, to) in &moves {
                let (from, to) = (usize::from(from) * ROW_LANES, usize::from(to) * ROW_LANES);
                for (lane, source) in sources.iter().enumerate() {
                    words[to + lane] = words[from + source];
                }
            }
        });
        Ok(copies)
    }
}

fn rows(words: &[Word]) -> impl Iterator<Item = u16> {
    words.iter().filter_map(|word| if let Word::Vector(row) = word { Some(*row) } else { None })
}

struct Widen<F> {
    panel: Panel,
    places: Box<[Place]>,
    /// Takes the words that hold an element's lowest and highest bits, and where in the first it starts.
    value: F,
}

impl<T: Pod, F: Fn(u32, u32, u32) -> T + Copy + 'static> Action for Widen<F> {
    #[inline(always)]
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World) {
        // What a copy has captured can stay in the host's registers.
        let (registers, value) = (chunks(wave), self.value);
        for (chunk, place) in world.panels.get_mut::<T>(self.panel).iter_mut().zip(&self.places) {
            let (low, high) = (&registers[usize::from(place.low)], &registers[usize::from(place.high)]);
            *chunk = chunk_from(
                #[inline(always)]
                |line| value(low[line], high[line], u32::from(place.shift % 32)),
            );
        }
    }
}

/// The most common format has a loop of its own, which takes both halves of a word at once.
struct WidenHalves {
    panel: Panel,
    /// For each two chunks of the panel, the chunk of registers that holds them.
    sources: Box<[u16]>,
}

impl Action for WidenHalves {
    #[inline(always)]
    fn run<V: Octet>(&self, wave: &mut Wave, world: &mut World) {
        let registers = chunks(wave);
        let (pairs, _): (&mut [[Chunk<f32>; 2]], _) = world.panels.get_mut(self.panel).as_chunks_mut();
        for (pair, &source) in pairs.iter_mut().zip(&self.sources) {
            let [mut low, mut high]: [Columns<V::Widest>; 2] = [cast(registers[usize::from(source)]); 2];
            for side in sides::<V::Widest>() {
                [low[side], high[side]] = low[side].widen_halves();
            }
            *pair = [cast(low), cast(high)];
        }
    }
}
