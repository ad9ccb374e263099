//! `wavesmith info`

use libtest_mimic::Trial;

use crate::example::Example;

pub fn trials() -> Vec<Trial> {
    trials![lists_each_kernel_with_its_arguments, the_printed_launch_file_runs]
}

fn lists_each_kernel_with_its_arguments() {
    let finished = Example::new().sandbox.wavesmith(&["info", "filter.s"]);
    let expected = "\
filter.s: code for gfx1250

kernel filter
  wave size: 32
  block: [64, 1, 1]
  cluster: [4, 1, 1]
  fixed LDS: 256 bytes
  scratch: 0 bytes for each work-item
  argument 1 (`taps`): a pointer, at offset 0
  argument 2 (`signal`): a pointer, at offset 8
  argument 3 (`out`): a pointer, at offset 16
";
    assert_eq!((finished.status, finished.stdout.as_str()), (0, expected));
}

fn the_printed_launch_file_runs() {
    let with_values = "      - {.offset: 24, .size: 2, .value_kind: by_value}
      - {.offset: 28, .size: 12, .value_kind: by_value}
    .cluster_dims";
    let example = Example::new().kernel_with("    .cluster_dims", with_values);
    example.sandbox.write("odd: #name.s", example.read("filter.s"));
    example.sandbox.write("launch.yaml", example.sandbox.wavesmith(&["info", "--launch", "odd: #name.s"]).stdout);
    let finished = example.run(&[]);
    assert_eq!(finished.status, 0, "{finished:?}");
}
