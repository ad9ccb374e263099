; A kernel that does nothing, for its metadata's sake.
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.globl scale
	.p2align 8
scale:
	s_endpgm

	.rodata
	.p2align 6
	.amdhsa_kernel scale
		.amdhsa_next_free_vgpr 1
		.amdhsa_next_free_sgpr 1
	.end_amdhsa_kernel

	.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .args:
      - {.name: values, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: factor, .offset: 8, .size: 4, .value_kind: by_value}
      - {.name: shape, .offset: 12, .size: 4, .value_kind: by_value}
      - {.offset: 16, .size: 4, .value_kind: hidden_block_count_x}
    .max_flat_workgroup_size: 64
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 1
    .vgpr_count: 1
	.end_amdgpu_metadata
