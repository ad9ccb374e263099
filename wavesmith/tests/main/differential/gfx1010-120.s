	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_120
	.globl	program_120
	.p2align	8
	.type	program_120,@function
program_120:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 0x6d, v0
	s_mov_b64 s[4:5], 0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v1, 2, v1
	s_waitcnt lgkmcnt(0)
	s_clause 0x2
	global_load_dword v2, v1, s[0:1]
	global_load_ubyte v5, v0, s[0:1] offset:50
	global_load_ubyte v4, v0, s[0:1] offset:112
	s_waitcnt vmcnt(2)
	v_pk_sub_i16 v3, 0, v2
	s_waitcnt vmcnt(1)
	v_lshrrev_b16 v6, 3, v5
	v_and_b32_e32 v7, 3, v3
	v_cmp_lt_i32_e32 vcc, 1, v7
	s_and_saveexec_b64 s[6:7], vcc
	s_xor_b64 s[6:7], exec, s[6:7]
	v_cmp_eq_u32_e32 vcc, 2, v7
	s_and_b64 s[4:5], vcc, exec
	s_or_saveexec_b64 s[6:7], s[6:7]
	v_add_co_u32 v1, s[8:9], s0, v0
	v_and_b32_e32 v5, 0xff, v3
	v_add_co_ci_u32_e64 v2, s[8:9], s1, 0, s[8:9]
	s_waitcnt vmcnt(0)
	v_max_u16 v6, v6, v4
	v_perm_b32 v4, v3, v3, 0x5040100
	s_xor_b64 exec, exec, s[6:7]
	s_cbranch_execz .LBB0_6
	v_cmp_eq_u32_e32 vcc, 0, v7
	s_mov_b64 s[10:11], s[4:5]
	s_and_saveexec_b64 s[8:9], vcc
	s_cbranch_execz .LBB0_5
	v_add_nc_u32_e32 v7, 59, v0
	v_mad_u32_u24 v8, v0, 3, 0x59
	v_and_b32_e32 v7, 0x1ff, v7
	v_and_b32_e32 v8, 0x1ff, v8
	v_lshlrev_b32_e32 v7, 2, v7
	v_lshlrev_b32_e32 v8, 2, v8
	global_load_dword v7, v7, s[0:1]
	v_add_co_u32 v8, s[10:11], s0, v8
	v_add_co_ci_u32_e64 v9, s[0:1], s1, 0, s[10:11]
	s_or_b64 s[10:11], s[4:5], exec
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v7, 1, v7
	v_lshlrev_b32_e32 v7, 1, v7
	v_add_co_u32 v7, vcc, v8, v7
	v_add_co_ci_u32_e32 v8, vcc, 0, v9, vcc
	global_load_ushort v7, v[7:8], off
	v_and_b32_e32 v8, 0xffff, v3
	v_and_b32_e32 v9, 1, v8
	s_waitcnt vmcnt(0)
	v_add_nc_u16 v7, v7, v8
	v_lshlrev_b32_e32 v8, 4, v9
	v_perm_b32 v7, v7, v7, 0x5040100
	v_lshlrev_b32_e64 v8, v8, 0xffff
	v_bfi_b32 v4, v8, v7, v4
.LBB0_5:
	s_or_b64 exec, exec, s[8:9]
	s_andn2_b64 s[0:1], s[4:5], exec
	s_and_b64 s[4:5], s[10:11], exec
	s_or_b64 s[4:5], s[0:1], s[4:5]
.LBB0_6:
	s_or_b64 exec, exec, s[6:7]
	v_min_u16 v5, v5, v6
	s_and_saveexec_b64 s[0:1], s[4:5]
	v_or_b32_e32 v3, 0x100, v5
	v_ffbl_b32_e32 v3, v3
	s_or_b64 exec, exec, s[0:1]
	s_clause 0x1
	global_load_ubyte v6, v[1:2], off offset:74
	global_load_ubyte v7, v[1:2], off offset:61
	v_sub_nc_u16 v3, v5, v3
	s_waitcnt vmcnt(1)
	v_lshlrev_b16 v1, 8, v6
	s_waitcnt vmcnt(0)
	v_lshlrev_b16 v2, 8, v7
	v_lshlrev_b32_e32 v7, 2, v0
	v_sub_nc_i16 v5, v2, v1 clamp
	v_add_co_u32 v1, s[0:1], s2, v0
	v_add_co_ci_u32_e64 v2, s[0:1], s3, 0, s[0:1]
	v_ashrrev_i16 v8, 8, v5
	v_add_co_u32 v5, vcc, v1, v0
	v_add_co_ci_u32_e32 v6, vcc, 0, v2, vcc
	global_store_dword v7, v4, s[2:3]
	global_store_byte v[1:2], v3, off offset:320
	global_store_short v[5:6], v8, off offset:400
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_120
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_120, .Lfunc_end0-program_120
	.set program_120.num_vgpr, 10
	.set program_120.num_agpr, 0
	.set program_120.numbered_sgpr, 12
	.set program_120.num_named_barrier, 0
	.set program_120.private_seg_size, 0
	.set program_120.uses_vcc, 1
	.set program_120.uses_flat_scratch, 0
	.set program_120.has_dyn_sized_stack, 0
	.set program_120.has_recursion, 0
	.set program_120.has_indirect_call, 0
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_120
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_120.kd
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 0
    .wavefront_size: 64
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1010
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
