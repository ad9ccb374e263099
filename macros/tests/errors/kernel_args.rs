use wavesmith::KernelArgs;

#[derive(KernelArgs)]
enum NoStruct {}

#[derive(KernelArgs)]
#[kernel(fiel = "../scale.s")]
struct MisspeltKey;

#[derive(KernelArgs)]
#[kernel(file = "../scale.s", name = "scael")]
struct MisspeltKernel;

#[derive(KernelArgs)]
#[kernel(file = "../scale.s")]
struct TooFew(u64, f32);

#[derive(KernelArgs)]
#[kernel(file = "../scale.s")]
struct TooMany(u64, f32, u32, u32);

#[derive(KernelArgs)]
#[kernel(file = "../scale.s")]
struct Swapped {
    values: u64,
    shape: u32,
    factor: f32,
}

#[derive(KernelArgs)]
#[kernel(file = "../scale.s")]
struct WrongTypes<'a> {
    values: f64,
    factor: f64,
    shape: &'a mut [u32],
}

fn main() {}
