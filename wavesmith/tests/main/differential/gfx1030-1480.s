	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1480
	.globl	program_1480
	.p2align	8
	.type	program_1480,@function
program_1480:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 0x59, v0
	v_add_nc_u32_e32 v2, 14, v0
	v_add_nc_u32_e32 v3, 0x67, v0
	v_add_nc_u32_e32 v4, 0x54, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_and_b32_e32 v2, 0x3ff, v2
	v_and_b32_e32 v3, 0x3ff, v3
	v_and_b32_e32 v4, 0x3ff, v4
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v2, 1, v2
	v_lshlrev_b32_e32 v3, 1, v3
	v_lshlrev_b32_e32 v4, 1, v4
	s_waitcnt lgkmcnt(0)
	s_clause 0x3
	global_load_ushort v1, v1, s[4:5]
	global_load_ushort v2, v2, s[4:5]
	global_load_ushort v3, v3, s[4:5]
	global_load_ushort v4, v4, s[4:5]
	s_waitcnt vmcnt(2)
	v_and_b32_e32 v1, v2, v1
	v_or_b32_e32 v1, 0xffffffde, v1
	s_waitcnt vmcnt(1)
	v_add_nc_u16 v1, v3, v1
	v_cmp_lt_u16_e32 vcc_lo, v1, v3
	v_cndmask_b32_e64 v1, 0, 1, vcc_lo
	s_waitcnt vmcnt(0)
	v_add_nc_u16 v5, v4, v1
	v_lshrrev_b16 v1, 6, v5
	v_and_b32_e32 v7, 0xffff, v5
	v_and_b32_e32 v1, 1, v1
	v_cvt_f32_u32_e32 v6, v7
	v_cmp_eq_u32_e32 vcc_lo, 1, v1
	v_mov_b32_e32 v1, v6
	v_mov_b32_e32 v2, v6
	v_mov_b32_e32 v3, v6
	v_mov_b32_e32 v4, v6
	s_and_saveexec_b32 s0, vcc_lo
	s_cbranch_execz .LBB0_2
	v_add_nc_u32_e32 v1, 0x56, v0
	v_and_b32_e32 v1, 0x7f, v1
	v_lshlrev_b32_e32 v1, 4, v1
	v_add_co_u32 v1, s1, s4, v1
	v_add_co_ci_u32_e64 v2, null, s5, 0, s1
	v_add_co_u32 v1, vcc_lo, 0x1800, v1
	v_add_co_ci_u32_e64 v2, null, 0, v2, vcc_lo
	global_load_dwordx4 v[1:4], v[1:2], off
.LBB0_2:
	s_or_b32 exec_lo, exec_lo, s0
	v_mad_u32_u24 v8, v0, 3, 17
	v_mov_b32_e32 v9, 3
	v_cvt_f64_u32_e32 v[10:11], v7
	v_trunc_f32_e32 v6, v6
	s_waitcnt vmcnt(0)
	v_max_f32_e32 v2, v2, v2
	v_max_f32_e32 v1, v1, v1
	v_lshlrev_b32_sdwa v8, v9, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_max_f32_e32 v3, v3, v3
	v_max_f32_e32 v4, v4, v4
	v_lshlrev_b32_e32 v21, 1, v0
	v_min_f32_e32 v2, v6, v2
	v_add_co_u32 v8, s0, s4, v8
	v_add_co_ci_u32_e64 v9, null, s5, 0, s0
	s_clause 0x1
	s_load_dwordx4 s[0:3], s[4:5], 0x2580
	s_load_dwordx4 s[8:11], s[4:5], 0x2140
	v_add_co_u32 v8, vcc_lo, 0x2000, v8
	v_add_co_ci_u32_e64 v9, null, 0, v9, vcc_lo
	v_min_f32_e32 v1, v6, v1
	v_min_f32_e32 v3, v6, v3
	v_min_f32_e32 v4, v6, v4
	global_load_dwordx2 v[8:9], v[8:9], off
	v_lshlrev_b32_e32 v15, 3, v0
	v_add_f32_e32 v2, 0, v2
	s_mov_b32 s4, 0xa2ac8bb0
	s_mov_b32 s5, 0x503e65e2
	v_add_f32_e32 v4, 0, v4
	s_waitcnt lgkmcnt(0)
	v_add_co_u32 v22, s2, s6, v15
	v_add_co_ci_u32_e64 v23, null, s7, 0, s2
	v_cmp_gt_f32_e64 s2, 0x43000000, |v2|
	v_ceil_f64_e32 v[13:14], s[0:1]
	v_add_co_u32 v6, s1, s6, v21
	v_cmp_o_f64_e64 s3, s[10:11], s[10:11]
	v_add_f32_e32 v3, 0, v3
	v_add_f32_e32 v1, 0, v1
	s_waitcnt vmcnt(0)
	v_max_f64 v[7:8], v[8:9], v[8:9]
	v_max_f64 v[7:8], v[10:11], v[7:8]
	v_trunc_f64_e32 v[9:10], v[7:8]
	v_cmp_lt_f64_e32 vcc_lo, -1.0, v[7:8]
	v_cmp_gt_f64_e64 s0, 0x43f00000, v[7:8]
	v_add_co_ci_u32_e64 v7, null, s7, 0, s1
	v_cmp_o_f64_e64 s1, v[13:14], v[13:14]
	v_ldexp_f64 v[11:12], v[9:10], 0xffffffe0
	s_and_b32 vcc_lo, vcc_lo, s0
	s_and_b32 s0, s3, exec_lo
	s_cselect_b32 s0, s10, 0
	v_floor_f64_e32 v[11:12], v[11:12]
	v_fma_f64 v[9:10], 0xc1f00000, v[11:12], v[9:10]
	v_cvt_u32_f64_e32 v8, v[9:10]
	v_cvt_u32_f64_e32 v9, v[11:12]
	v_cvt_i32_f32_e32 v10, v2
	v_cndmask_b32_e64 v12, 3, v10, s2
	v_mad_u64_u32 v[10:11], null, v0, 14, v[6:7]
	v_mov_b32_e32 v6, s0
	v_not_b32_e32 v0, v12
	v_lshrrev_b64 v[19:20], v0, s[4:5]
	v_cndmask_b32_e32 v15, 3, v8, vcc_lo
	v_cndmask_b32_e32 v16, 0, v9, vcc_lo
	v_cndmask_b32_e64 v8, 0, v13, s1
	v_add_co_u32 v17, vcc_lo, 0x800, v22
	v_cndmask_b32_e64 v9, 0x3fea0000, v14, s1
	v_lshlrev_b64 v[12:13], v12, v[15:16]
	s_cselect_b32 s1, s11, 0x3fea0000
	v_add_co_ci_u32_e64 v18, null, 0, v23, vcc_lo
	v_mov_b32_e32 v7, s1
	v_or_b32_e32 v12, v12, v19
	v_add_co_u32 v19, vcc_lo, 0xaa0, v22
	v_or_b32_e32 v13, v13, v20
	v_add_co_ci_u32_e64 v20, null, 0, v23, vcc_lo
	global_store_short v21, v5, s[6:7]
	global_store_dwordx4 v[10:11], v[1:4], off offset:160
	global_store_dwordx4 v[10:11], v[6:9], off offset:1440
	global_store_dwordx2 v[17:18], v[15:16], off offset:672
	global_store_dwordx2 v[19:20], v[12:13], off offset:640
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1480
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
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 24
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
	.size	program_1480, .Lfunc_end0-program_1480
	.set program_1480.num_vgpr, 24
	.set program_1480.num_agpr, 0
	.set program_1480.numbered_sgpr, 12
	.set program_1480.num_named_barrier, 0
	.set program_1480.private_seg_size, 0
	.set program_1480.uses_vcc, 1
	.set program_1480.uses_flat_scratch, 0
	.set program_1480.has_dyn_sized_stack, 0
	.set program_1480.has_recursion, 0
	.set program_1480.has_indirect_call, 0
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
    .name:           program_1480
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_1480.kd
    .uses_dynamic_stack: false
    .vgpr_count:     24
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
