//! What all subcommands share.

use libtest_mimic::Trial;

use crate::support::{Finished, Sandbox};

pub fn trials() -> Vec<Trial> {
    trials![
        help_states_the_exit_statuses,
        a_wrong_call_exits_with_2,
        completions_know_the_flags,
        no_color_turns_colour_off,
        a_closed_pipe_ends_the_output_quietly
    ]
}

fn help_states_the_exit_statuses() {
    let finished = Sandbox::new().wavesmith(&["--help"]);
    assert_eq!(finished.status, 0);
    assert!(finished.stdout.contains("Exit status:"), "{finished:?}");
}

fn a_wrong_call_exits_with_2() {
    let finished = Sandbox::new().wavesmith(&["frobnicate"]);
    assert_eq!(finished.status, 2);
    assert!(finished.stderr.contains("frobnicate"), "{finished:?}");
}

fn completions_know_the_flags() {
    let finished = Sandbox::new().wavesmith(&["completions", "bash"]);
    assert!(finished.status == 0 && finished.stdout.contains("--stop-at"), "{finished:?}");
}

fn no_color_turns_colour_off() {
    let sandbox = Sandbox::new();
    let is_coloured = |no_color| {
        let mut command = sandbox.command(&["run", "absent.yaml"]);
        Finished::from(command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color)).stderr.contains('\x1b')
    };
    assert_eq!([is_coloured(""), is_coloured("1")], [true, false]);
}

fn a_closed_pipe_ends_the_output_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("code.s", "s_nop 0\n");
    for arguments in [&["as", "--mcpu", "gfx942", "--show-encoding", "code.s"][..], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let finished = Finished::from(sandbox.command(arguments).stdout(writer));
        assert_eq!((finished.status, &*finished.stderr), (0, ""), "{arguments:?}");
    }
}
