//! Matrix instructions. Every one is compared with a plain computation, for which its mnemonic gives the shape and
//! AMD's guides the layouts. The elements are so small that every order of summation gives the same result.

mod details;
mod guides;
mod rdna;
mod sums;
mod wave;

use fastrand::Rng;
use libtest_mimic::Trial;
use wavesmith::{ExecutionPath, MatrixSums};
use wavesmith_encoding::Feature;

use self::guides::{Format, Shape};
use self::wave::{A, A_SCALES, B, B_SCALES, C, D, INDICES, Wave};

const FAMILIES: [&str; 4] = ["v_mfma_", "v_smfmac_", "v_wmma_", "v_swmmac_"];

/// In the order of their codes.
const ANY_FORMATS: [&str; 5] = ["fp8", "bf8", "fp6", "bf6", "fp4"];

pub fn trials() -> Vec<Trial> {
    let mut trials = details::trials();
    trials.extend(sums::trials());
    trials.extend(rdna::trials());
    for target in wavesmith_tables::TARGETS {
        let wave_sizes = [(Feature::Wave32, 32), (Feature::Wave64, 64)];
        let wave_sizes = wave_sizes.map(|(feature, size)| target.has(feature).then_some(size));
        let mnemonics = target.rows.iter().map(|row| row.mnemonic);
        let multiplies = |name: &&str| FAMILIES.iter().any(|family| name.starts_with(family)) && !name.contains("_ld_");
        trials.extend(mnemonics.filter(multiplies).map(|mnemonic| {
            Trial::test(format!("matrix::{}::{mnemonic}", target.name), move || {
                for size in wave_sizes.into_iter().flatten() {
                    check(Shape::of(target.name, mnemonic).in_wave_of(size), mnemonic);
                }
                Ok(())
            })
        }));
    }
    trials
}

/// The first round has no modifiers. The others draw them at random.
fn check(shape: Shape, mnemonic: &str) {
    let mut random = Rng::with_seed(mnemonic.bytes().map(u64::from).sum());
    let adds_in_steps = (shape.is_rdna3() || shape.is_rdna4()) && !matches!(shape.d, Format::Integer { .. });
    let repeats = std::env::var("WAVESMITH_CASES").map_or(1, |count| count.parse().unwrap());
    for round in 0..if mnemonic.ends_with("f8f6f4") { 25 } else { 3 } {
        let mut case = Case { shape, ..Case::default() };
        if mnemonic.ends_with("f8f6f4") {
            case.choose_formats([round % 5, round / 5]);
        }
        if round > 0 {
            case.choose_modifiers(&mut random);
        }
        let text = case.text(mnemonic);
        let mut wave = Wave::random(shape, &mut random);
        if round == 0 {
            compare_in_place(shape, &text, wave.clone());
        }
        if round == 1 {
            // Any bits at all, with NaNs, infinities and rounding, on which only the paths can be compared.
            wave.run_on_every_path(&text);
        }
        if adds_in_steps || !shape.is_wmma() && shape.d == Format::F32 {
            (0..repeats).for_each(|_| sums::compare_paths(&case, &text, &mut random));
        }
        case.fill(&mut wave, &mut random);
        if round == 0 {
            compare_in_place(shape, &text, wave.clone());
        }
        if adds_in_steps {
            // RDNA 3 is off in the last bits even for small whole numbers, and a bf16 sum is cut at each step.
            case.compare(&wave, &text, if shape.d == Format::Bf16 { 1.5 } else { 1e-4 });
            wave.sums = MatrixSums::Fast;
        }
        case.compare(&wave, &text, 0.0);
    }
}

/// A chain of FMAs takes a shorter way when C has the registers of the result, and must give the same bits.
fn compare_in_place(shape: Shape, text: &str, mut wave: Wave) {
    if shape.is_sparse || shape.c != shape.d {
        return;
    }
    let operands: Vec<_> = text.split([' ', ',']).filter(|word| word.starts_with("v[")).collect();
    let in_place = text.replace(operands[3], operands[0]);
    wave.sums = MatrixSums::Fast;
    wave.copy(C..D, D);
    assert!(wave.run_on_every_path(&in_place) == wave.run(text, ExecutionPath::fastest()), "{in_place} differs");
}

/// An instruction with its modifiers. Pairs are for A and B.
#[derive(Default)]
struct Case {
    shape: Shape,
    modifiers: String,
    broadcast: (usize, usize),
    permutation: usize,
    /// For A, B and C: whether the even and the odd items are negated.
    negated: [[bool; 2]; 3],
    absolute_c: bool,
    saturates: bool,
    index_set: usize,
    /// On RDNA 3, which half of each register a result of 16 bits has.
    half: usize,
    /// Which byte, or which half of the wave.
    scale_selections: [usize; 2],
    scale_formats: [Format; 2],
}

fn bit_list(bits: [bool; 3]) -> String {
    format!("{:?}", bits.map(u8::from)).replace(' ', "")
}

impl Case {
    fn choose_formats(&mut self, codes: [usize; 2]) {
        [self.shape.a, self.shape.b] = codes.map(|code| Format::named(ANY_FORMATS[code], self.shape.target));
        let [a, b] = if self.shape.is_wmma() { ["matrix_a_fmt", "matrix_b_fmt"] } else { ["cbsz", "blgp"] };
        self.modifiers += &format!(" {a}:{} {b}:{}", codes[0], codes[1]);
    }

    fn choose_modifiers(&mut self, random: &mut Rng) {
        if self.shape.is_wmma() { self.choose_for_wmma(random) } else { self.choose_for_mfma(random) }
    }

    fn choose_for_mfma(&mut self, random: &mut Rng) {
        let shape = self.shape;
        if shape.scale_block.is_some() {
            let [a, b] = [random.usize(..4), random.usize(..4)];
            self.scale_selections = [a, b];
            self.modifiers += &format!(" op_sel:[{},{},0] op_sel_hi:[{},{},0]", a % 2, b % 2, a / 2, b / 2);
        } else if shape.is_sparse {
            self.index_set = random.usize(..shape.index_sets());
            self.modifiers += &format!(" abid:{}", self.index_set);
        } else if shape.a == Format::F64 && shape.target != "gfx90a" {
            let negated = [(); 3].map(|()| random.bool());
            self.negated = negated.map(|negates| [negates; 2]);
            self.modifiers += &format!(" neg:{}", bit_list(negated));
        } else if shape.a != Format::F64 && self.modifiers.is_empty() {
            let size = random.usize(..=shape.blocks.ilog2() as usize);
            (self.broadcast, self.permutation) = ((size, random.usize(..1 << size)), random.usize(..8));
            self.modifiers += &format!(" cbsz:{size} abid:{} blgp:{}", self.broadcast.1, self.permutation);
        }
    }

    fn choose_for_wmma(&mut self, random: &mut Rng) {
        let shape = self.shape;
        let (mut low, mut high) = ([false; 3], [false; 3]);
        for (index, format) in [&mut self.shape.a, &mut self.shape.b].into_iter().enumerate() {
            match format {
                Format::Integer { signed, .. } => (*signed, low[index]) = [random.bool(); 2].into(),
                Format::F32 => {
                    (self.negated[index], low[index]) =
                        if random.bool() { ([true; 2], true) } else { ([false; 2], false) }
                }
                Format::F16 | Format::Bf16 => {
                    (low[index], high[index]) = (random.bool(), random.bool());
                    self.negated[index] = [low[index], high[index]];
                }
                _ => {}
            }
        }
        if matches!(shape.c, Format::Integer { .. }) {
            self.saturates = random.bool();
            self.modifiers += if self.saturates { " clamp" } else { "" };
        } else if !shape.is_sparse {
            (low[2], high[2]) = (random.bool(), random.bool());
            if !(shape.is_rdna4() && shape.a.bits() == 8) {
                (self.negated[2], self.absolute_c) = ([low[2]; 2], high[2]);
            }
        }
        for (name, bits) in [("neg_lo", low), ("neg_hi", high)].into_iter().filter(|(_, bits)| bits.contains(&true)) {
            self.modifiers += &format!(" {name}:{}", bit_list(bits));
        }
        if shape.is_rdna3() && shape.d.bits() == 16 {
            self.half = random.usize(..2);
            self.modifiers = format!(" op_sel:[0,0,{}]{}", self.half, self.modifiers);
        }
        if shape.is_sparse && shape.index_sets() > 1 {
            self.index_set = random.usize(..shape.index_sets());
            self.modifiers += &format!(" index_key:{}", self.index_set);
        }
        for (index, name) in ["a", "b"].into_iter().enumerate().filter(|_| shape.scale_block.is_some()) {
            let (half, format) = (random.usize(..2), random.usize(..3));
            self.scale_selections[index] = half;
            self.scale_formats[index] = Format::named(["e8m0", "e5m3", "fp8"][format], shape.target);
            self.modifiers += &format!(" matrix_{name}_scale:{half} matrix_{name}_scale_fmt:{format}");
        }
    }

    fn text(&self, mnemonic: &str) -> String {
        let shape = self.shape;
        let registers =
            |first: usize, bits: usize| format!("v[{first}:{}]", first + (bits / shape.wave_size).div_ceil(32) - 1);
        let (rows, columns) = (shape.blocks * shape.m, shape.blocks * shape.n);
        let (copies, room) = if shape.is_rdna3() { (shape.wave_size / 16, 32 / shape.d.bits()) } else { (1, 1) };
        let mut operands = vec![
            registers(D, rows * shape.n * shape.d.bits() * room),
            registers(A, rows * shape.stored_k() * shape.a.bits() * copies),
            registers(B, columns * shape.k * shape.b.bits() * copies),
            match shape.is_sparse {
                true => registers(INDICES, rows * shape.stored_k() * 2),
                false => registers(C, rows * shape.n * shape.c.bits() * room),
            },
        ];
        if let Some(block) = shape.scale_block {
            operands.extend([A_SCALES, B_SCALES].map(|first| format!("v[{first}:{}]", first + 32 / block - 1)));
        }
        format!("{mnemonic} {}{}", operands.join(", "), self.modifiers)
    }

    fn fill(&self, wave: &mut Wave, random: &mut Rng) {
        const VALUES: [f64; 11] = [0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 3.0, -3.0];
        let shape = self.shape;
        for (registers, format) in [(A..B, shape.a), (B..C, shape.b), (C..D, shape.c), (D..INDICES, shape.d)] {
            match format {
                // Near both ends of the range, where sums wrap or saturate.
                Format::Integer { bits: 32, .. } => {
                    wave.fill(registers, format, || random.u64(0x7fff_0000..0x8001_0000))
                }
                Format::Integer { .. } => {}
                _ => {
                    let codes = VALUES.map(|value| format.encode(value));
                    wave.fill(registers, format, || codes[random.usize(..codes.len())]);
                }
            }
        }
        for (first, format) in [A_SCALES, B_SCALES].into_iter().zip(self.scale_formats) {
            let codes = [0.25, 0.5, 1.0, 2.0, 4.0].map(|value| format.encode(value));
            wave.fill(first..first + 2, format, || codes[random.usize(..codes.len())]);
        }
        // Two rising places among four.
        let pairs = [0b0100, 0b1000, 0b1100, 0b1001, 0b1101, 0b1110];
        wave.fill(INDICES..A_SCALES, Format::Integer { bits: 4, signed: false }, || pairs[random.usize(..pairs.len())]);
        if shape.is_rdna3() {
            wave.replicate_factors();
        }
    }

    fn output(&self, block: usize, row: usize, column: usize) -> (usize, usize) {
        let (lane, item) = self.shape.output(block, row, column);
        (lane, item + self.half)
    }

    fn compare(&self, wave: &Wave, text: &str, tolerance: f64) {
        let (result, format) = (wave.run(text, ExecutionPath::fastest()), self.shape.d);
        for (block, row, column) in self.shape.results() {
            let found = format.decode(result.item(D, format, self.output(block, row, column)));
            let expected = self.expected(wave, block, row, column);
            assert!(
                (found - expected).abs() <= tolerance,
                "{text}: D[{block}][{row}][{column}] is {found}, not {expected}"
            );
        }
    }

    /// After how many products an integer sum saturates.
    fn saturation_step(&self) -> usize {
        match self.shape {
            shape if shape.is_rdna3() => 16 / shape.a.bits(),
            shape if shape.is_rdna4() => shape.stored_k() / 2,
            shape => shape.stored_k(),
        }
    }

    fn expected(&self, wave: &Wave, block: usize, row: usize, column: usize) -> f64 {
        let shape = self.shape;
        let read = |operand: usize, first, format: Format, place @ (_, item): (usize, usize)| {
            let value = format.decode(wave.item(first, format, place));
            let value = if operand == 2 && self.absolute_c { value.abs() } else { value };
            if self.negated[operand][item % 2] { -value } else { value }
        };
        let mut sum = read(2, if shape.is_sparse { D } else { C }, shape.c, self.output(block, row, column));
        for stored in 0..shape.stored_k() {
            let k = if shape.is_sparse { stored / 2 * 4 + self.place(wave, row, stored) } else { stored };
            let (b_lane, b_item) = shape.b(block, column, k);
            let a = read(0, A, shape.a, shape.a(guides::broadcast(block, self.broadcast), row, stored));
            let mut b = read(1, B, shape.b, (guides::permuted(b_lane, self.permutation), b_item));
            if shape.is_rdna4() && self.negated[1][k % 2] != self.negated[1][stored % 2] {
                b = -b;
            }
            sum += a * b * self.scale(wave, 0, row, k) * self.scale(wave, 1, column, k);
            if self.saturates && (stored + 1) % self.saturation_step() == 0 {
                sum = (sum as i32).into();
            }
        }
        match shape.d {
            Format::Integer { .. } => (sum as i64 as i32).into(),
            format => format.decode(format.encode(sum)),
        }
    }

    fn place(&self, wave: &Wave, row: usize, stored: usize) -> usize {
        let format = Format::Integer { bits: 2, signed: false };
        wave.item(INDICES, format, self.shape.index(row, stored, self.index_set)) as usize
    }

    fn scale(&self, wave: &Wave, operand: usize, line: usize, k: usize) -> f64 {
        let Some(block) = self.shape.scale_block else { return 1.0 };
        let place =
            self.shape.scale([self.shape.m, self.shape.n][operand], line, k / block, self.scale_selections[operand]);
        let format = self.scale_formats[operand];
        format.decode(wave.item([A_SCALES, B_SCALES][operand], format, place))
    }
}
