//! The matrix engine: D = A × B + C for any shape, element format and lane layout that the spec describes.
//!
//! An instruction becomes a few micro-ops. Each operand is [widened](widen) once, from its registers into a panel of
//! `f32` or `f64`. A kernel multiplies the panels, and the result is [narrowed](narrow) into its registers.
//!
//! The spec's [rule of summation](summation) picks the kernel: [aligned], [pairwise] or [dot](dots) sums as the hardware
//! has them, or a [chain](multiply) of fused multiply-adds in the order of k. All execution paths give the same bits.

mod adjust;
mod aligned;
mod dots;
mod element;
mod kept;
mod layout;
mod multiply;
mod nans;
mod narrow;
mod pairwise;
mod panel;
mod summation;
mod tiles;
mod vectors;
mod widen;

pub(crate) use self::element::Element;
pub(crate) use self::kept::KeptPanels;
pub(crate) use self::layout::{LaneMap, Layout, Spread};
use self::multiply::{Factors, Terms};
pub use self::panel::Panels;
use self::panel::{Panel, PanelAllocator, STRIP_LINES};
pub(crate) use self::summation::{Summation, dot_sum};
use self::tiles::Operands;
use crate::translate::Translated;
use crate::{Translator, Word};

/// How matrix instructions add up their float products.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MatrixSums {
    /// As the hardware does, bit for bit, wherever its rule is known. Elsewhere as [`Self::Fast`].
    #[default]
    Exact,
    /// In a chain of fused multiply-adds, which may differ from the hardware in the last bits.
    Fast,
}

impl MatrixSums {
    pub const ALL: [Self; 2] = [Self::Exact, Self::Fast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Fast => "fast",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|sums| sums.name() == name)
    }
}

/// An operand of a matrix instruction: where it lies, and what is done to it on the way.
#[derive(Clone)]
pub struct Matrix {
    pub(crate) registers: Vec<Word>,
    pub(crate) element: Element,
    pub(crate) layout: Layout,
    pub(crate) lanes: LaneMap,
    pub(crate) signs: Signs,
    pub(crate) denormals: Denormals,
    /// For A, how its products are added.
    pub(crate) summation: Summation,
    /// For a sparse matrix, each element's place among four.
    pub(crate) places: Option<Box<Matrix>>,
    pub(crate) scales: Option<Box<Matrix>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Signs {
    pub absolute: bool,
    /// For the even and the odd elements of a line.
    pub negate: [bool; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Denormals {
    Kept,
    ZeroOfSameSign,
    PositiveZero,
}

impl Matrix {
    pub(crate) fn new(registers: Vec<Word>, element: Element, layout: Layout) -> Self {
        let (lanes, signs) = (LaneMap::IDENTITY, Signs::default());
        let (denormals, summation) = (Denormals::Kept, Summation::PLAIN_CHAIN);
        Self { registers, element, layout, lanes, signs, denormals, summation, places: None, scales: None }
    }

    /// Whether this C holds plain `f32`s and the result goes to its registers as it is.
    fn is_replaced_by(&self, result: &Destination) -> bool {
        let is_plain =
            self.lanes == LaneMap::IDENTITY && self.signs == Signs::default() && self.denormals == Denormals::Kept;
        is_plain
            && [self.element, result.element] == [Element::F32; 2]
            && !result.saturates
            && self.registers == result.registers
    }
}

/// Where the result goes. It lies as C does.
pub(crate) struct Destination<'a> {
    pub registers: &'a [Word],
    pub element: Element,
    /// An overflow gives the largest value, rather than infinity or the low bits.
    pub saturates: bool,
}

/// Emits the micro-ops of one instruction.
struct Emitter<'a> {
    translator: &'a mut Translator,
    panels: PanelAllocator,
}

pub(crate) fn multiply_add(translator: &mut Translator, [a, b, c]: [&Matrix; 3], result: &Destination) -> Translated {
    let start = translator.kept_panels.begin(translator.output.len());
    emit_steps(translator, [a, b, c], result)?;
    translator.kept_panels.finish(translator.output.len());
    translator.output.run_alone_from(start);
    Ok(())
}

fn emit_steps(translator: &mut Translator, [a, b, c]: [&Matrix; 3], result: &Destination) -> Translated {
    let mut emitter = Emitter { translator, panels: PanelAllocator::default() };
    let factors = Factors { a: emitter.factor(a)?, b: emitter.factor(b)? };
    let places = a.places.as_ref().map(|places| emitter.codes(places)).transpose()?;
    let scales = match (&a.scales, &b.scales) {
        (Some(a), Some(b)) => Some(Factors { a: emitter.operand(a)?, b: emitter.operand(b)? }),
        _ => None,
    };
    let terms = match (places, scales) {
        (Some(places), _) => Terms::Sparse { places },
        (_, Some(scales)) => Terms::Scaled(scales),
        _ => Terms::Dense,
    };
    if let Element::Integer { .. } = result.element {
        // No dot product of bytes reaches 2^24, so it is exact in an `f32`. C has 32 bits, and is added afterwards.
        let addend = emitter.codes(c)?;
        let products = emitter.panels.like(addend)?;
        if let (Summation::Saturating { step }, true) = (a.summation, result.saturates) {
            emitter.add_saturating(step, Operands { factors, places, scales, addend, sums: products })?;
            return emitter.store_words(products, c.layout, result);
        }
        emitter.multiply(factors, terms, None, products);
        return emitter.narrow_integers(products, addend, c.layout, result);
    }
    let summation = match emitter.translator.matrix_sums {
        MatrixSums::Exact => a.summation,
        MatrixSums::Fast => Summation::PLAIN_CHAIN,
    };
    // As in the loop of a GEMM. Such sums need no panel.
    let has_whole_strips = factors.block_size(Panel::at(0, c.layout, false)).1 >= STRIP_LINES;
    if summation == Summation::PLAIN_CHAIN && c.is_replaced_by(result) && has_whole_strips {
        return emitter.accumulate(factors, terms, c);
    }
    let addend = emitter.operand(c)?;
    let sums = emitter.panels.like(addend)?;
    let (operands, elements) = (Operands { factors, places, scales, addend, sums }, [a.element, b.element]);
    let passes_nans =
        summation == Summation::Chain { passes_nans: true } && !sums.is_double && matches!(terms, Terms::Dense);
    match summation {
        Summation::Aligned(rule) => emitter.add_aligned(rule, elements, result.saturates, operands)?,
        Summation::Dot(rule) => {
            emitter.add_dots(rule, elements, result, operands)?;
            return emitter.narrow_exactly(sums, c.layout, result);
        }
        Summation::Saturating { .. } => return Err(summation::misfit()),
        Summation::Pairwise { step } => emitter.add_pairwise(step, elements, operands)?,
        Summation::Chain { .. } => emitter.multiply(factors, terms, Some(addend), sums),
    }
    if passes_nans {
        emitter.pass_nans_on(operands);
    }
    // Aligned sums saturate at each step.
    if result.saturates && result.element != Element::F64 && !matches!(summation, Summation::Aligned(_)) {
        emitter.saturate(factors, addend, sums);
    }
    if c.denormals != Denormals::Kept {
        emitter.flush(sums, result.element, Denormals::ZeroOfSameSign);
    }
    emitter.narrow_floats(sums, c.layout, result, passes_nans)
}

impl Emitter<'_> {
    /// Does [`Self::operand`] for a matrix that the next instructions are likely to need too.
    fn factor(&mut self, matrix: &Matrix) -> Translated<Panel> {
        // Only writes to the wave's own vector registers show in a footprint.
        if !matches!(matrix.registers[0], Word::Vector(row) if self.translator.file.register(row).is_some()) {
            return self.operand(matrix);
        }
        if let Some(panel) = self.translator.kept_panels.find(matrix) {
            return Ok(panel);
        }
        match self.translator.kept_panels.room_for(matrix) {
            Some(panel) => self.fill(panel, matrix),
            None => self.operand(matrix),
        }
    }

    /// The values of a matrix, as the multiplication is to see them.
    fn operand(&mut self, matrix: &Matrix) -> Translated<Panel> {
        let panel = self.panels.allocate(matrix.layout, matrix.element == Element::F64)?;
        self.fill(panel, matrix)
    }

    fn fill(&mut self, panel: Panel, matrix: &Matrix) -> Translated<Panel> {
        self.widen(matrix, panel)?;
        if matrix.signs != Signs::default() {
            self.change_signs(panel, matrix.signs);
        }
        if matrix.denormals != Denormals::Kept {
            self.flush(panel, matrix.element, matrix.denormals);
        }
        Ok(panel)
    }
}
