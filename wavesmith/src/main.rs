//! The `wavesmith` command.

fn main() -> std::process::ExitCode {
    wavesmith::command::main(std::env::args_os()).into()
}
