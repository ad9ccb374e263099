use wavesmith::FromInst;

#[derive(FromInst)]
struct NoEnum;

#[derive(FromInst)]
enum Mistakes {
    NoMnemonics,
    #[inst("s_endpgm", "s_ednpgm")]
    MisspeltMnemonic,
    #[inst("ds_load_b32")]
    MisspeltOperand { adr: wavesmith::isa::Vgprs },
    #[inst("ds_load_b32")]
    Unnamed(u32),
}

#[derive(FromInst)]
enum WrongType {
    #[inst("ds_load_b32")]
    Read { offset: wavesmith::isa::Vgprs },
}

fn main() {}
