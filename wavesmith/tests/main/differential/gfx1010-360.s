	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_360
	.globl	program_360
	.p2align	8
	.type	program_360,@function
program_360:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 0x5f, v0
	v_add_nc_u32_e32 v2, 41, v0
	s_mov_b32 s2, 0
	v_and_b32_e32 v1, 0x7f, v1
	v_and_b32_e32 v2, 0x7f, v2
	v_lshlrev_b32_e32 v9, 4, v1
	v_lshlrev_b32_e32 v10, 4, v2
	s_waitcnt lgkmcnt(0)
	s_add_u32 s0, s4, 0x2000
	s_addc_u32 s1, s5, 0
	s_clause 0x1
	global_load_dwordx4 v[1:4], v9, s[0:1]
	global_load_dwordx4 v[5:8], v10, s[0:1]
	v_mul_u32_u24_e32 v9, 0xa0, v0
	v_mov_b32_e32 v10, v0
	s_add_u32 s0, s4, 0x1000
	s_addc_u32 s1, s5, 0
.LBB0_1:
	v_and_b32_e32 v11, 0x1ff, v10
	v_add_nc_u32_e32 v12, s2, v9
	v_add_nc_u32_e32 v10, 1, v10
	s_add_i32 s2, s2, 4
	s_cmpk_eq_i32 s2, 0xa0
	v_lshlrev_b32_e32 v11, 2, v11
	s_waitcnt_vscnt null, 0x0
	global_load_dword v11, v11, s[0:1]
	s_waitcnt vmcnt(0)
	ds_write_b32 v12, v11
	s_cbranch_scc0 .LBB0_1
	v_add_nc_u32_e32 v10, 0x65, v0
	v_add_nc_u32_e32 v11, 0x43, v0
	v_and_b32_e32 v10, 0x1ff, v10
	v_and_b32_e32 v11, 0x1ff, v11
	v_lshlrev_b32_e32 v10, 2, v10
	v_lshlrev_b32_e32 v11, 2, v11
	v_add_co_u32 v10, s[0:1], s4, v10
	v_add_co_ci_u32_e64 v12, s[0:1], s5, 0, s[0:1]
	s_waitcnt_vscnt null, 0x0
	global_load_dword v13, v11, s[4:5]
	s_load_dword s0, s[4:5], 0x64
	v_add_co_u32 v10, vcc, 0x1800, v10
	v_add_co_ci_u32_e32 v11, vcc, 0, v12, vcc
	v_cmp_u_f64_e32 vcc, v[1:2], v[5:6]
	global_load_dword v12, v[10:11], off
	v_max_f64 v[10:11], v[1:2], v[5:6]
	v_max_f64 v[1:2], v[3:4], v[7:8]
	s_waitcnt lgkmcnt(0)
	s_mul_hi_u32 s1, s0, 0x24924925
	s_sub_i32 s2, s0, s1
	s_lshr_b32 s2, s2, 1
	s_add_i32 s2, s2, s1
	s_lshr_b32 s1, s2, 2
	s_mul_i32 s1, s1, 7
	v_cndmask_b32_e64 v11, v11, 0x7ff80000, vcc
	v_cndmask_b32_e64 v10, v10, 0, vcc
	v_cmp_u_f64_e32 vcc, v[3:4], v[7:8]
	s_sub_i32 s8, s0, s1
	s_cmp_eq_u32 s8, 0
	v_cvt_i32_f64_e32 v3, v[10:11]
	v_cndmask_b32_e64 v6, v2, 0x7ff80000, vcc
	v_cndmask_b32_e64 v5, v1, 0, vcc
	v_cmp_gt_f64_e64 vcc, 0x40600000, |v[10:11]|
	v_cndmask_b32_e32 v7, 3, v3, vcc
	s_waitcnt vmcnt(1)
	v_mul_hi_u32 v2, 0xcccccccd, v13
	v_lshrrev_b32_e32 v1, 5, v2
	s_waitcnt vmcnt(0)
	v_cmp_o_f32_e32 vcc, v12, v12
	v_mul_lo_u32 v8, v1, 40
	v_cndmask_b32_e32 v3, 0x3f500000, v12, vcc
	v_cmp_lt_i16_e32 vcc, -1, v7
	v_bfe_i32 v1, v7, 0, 16
	v_lshlrev_b32_e32 v4, 16, v3
	v_cndmask_b32_e32 v2, 3, v7, vcc
	v_and_b32_e32 v10, 0xffff0000, v3
	v_lshrrev_b32_e32 v11, 16, v3
	v_cmp_o_f32_e32 vcc, v4, v4
	v_cndmask_b32_e32 v3, 0x3f50, v3, vcc
	v_cmp_o_f32_e32 vcc, v10, v10
	v_sub_nc_u32_e32 v10, v13, v8
	v_sub_nc_u32_sdwa v8, v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_cndmask_b32_e32 v4, 0x3f50, v11, vcc
	v_perm_b32 v2, v4, v3, 0x5040100
	v_lshl_add_u32 v3, v10, 2, v9
	ds_write_b32 v3, v2
	s_cbranch_scc1 .LBB0_5
	v_add_nc_u32_e32 v2, 44, v0
	v_add_nc_u32_e32 v3, 0x79, v0
	v_mov_b32_e32 v10, v8
	v_mov_b32_e32 v11, v8
	v_mov_b32_e32 v12, v8
	v_and_b32_e32 v2, 0x1ff, v2
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v2, 2, v2
	s_waitcnt_vscnt null, 0x0
	global_load_dword v4, v2, s[4:5]
	v_lshlrev_b32_e32 v2, 2, v3
	global_load_dword v2, v2, s[4:5]
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v3, 31, v4
.LBB0_4:
	s_and_b32 s4, s8, 3
	v_lshrrev_b32_e64 v4, v3, s8
	s_cmp_eq_u32 s4, 1
	s_cselect_b64 vcc, -1, 0
	s_cmp_eq_u32 s4, 2
	v_cndmask_b32_e32 v13, v8, v10, vcc
	s_cselect_b64 s[0:1], -1, 0
	s_cmp_eq_u32 s4, 3
	s_cselect_b64 s[2:3], -1, 0
	v_cndmask_b32_e64 v13, v13, v11, s[0:1]
	s_cmp_eq_u32 s4, 0
	s_cselect_b64 s[4:5], -1, 0
	s_add_i32 s8, s8, -1
	v_cndmask_b32_e64 v13, v13, v12, s[2:3]
	s_cmp_eq_u32 s8, 0
	v_xor_b32_e32 v4, v4, v13
	v_cndmask_b32_e64 v8, v8, v4, s[4:5]
	s_waitcnt vmcnt(0)
	v_xor_b32_sdwa v13, v4, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
	v_cndmask_b32_e32 v10, v10, v4, vcc
	v_cndmask_b32_e64 v11, v11, v4, s[0:1]
	v_cndmask_b32_e64 v4, v12, v4, s[2:3]
	v_cndmask_b32_e64 v8, v8, v13, s[4:5]
	v_cndmask_b32_e32 v10, v10, v13, vcc
	v_cndmask_b32_e64 v11, v11, v13, s[0:1]
	v_cndmask_b32_e64 v12, v4, v13, s[2:3]
	s_cbranch_scc0 .LBB0_4
	s_branch .LBB0_6
.LBB0_5:
	v_mov_b32_e32 v12, v8
	v_mov_b32_e32 v11, v8
	v_mov_b32_e32 v10, v8
.LBB0_6:
	v_mul_hi_u32 v2, 0x24924925, v1
	s_mov_b64 s[0:1], 0
	v_sub_nc_u32_e32 v3, v1, v2
	v_lshrrev_b32_e32 v3, 1, v3
	v_add_nc_u32_e32 v2, v3, v2
	v_lshrrev_b32_e32 v2, 2, v2
	v_mul_lo_u32 v2, v2, 7
	v_sub_nc_u32_e32 v1, v1, v2
	v_add_nc_u32_e32 v13, 1, v1
.LBB0_7:
	v_add_nc_u32_e32 v13, -1, v13
	v_mov_b32_e32 v4, v12
	v_mov_b32_e32 v3, v11
	v_mov_b32_e32 v2, v10
	v_mov_b32_e32 v1, v8
	v_cmp_eq_u32_e32 vcc, 0, v13
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
	s_or_b64 s[0:1], vcc, s[0:1]
	s_andn2_b64 exec, exec, s[0:1]
	s_cbranch_execnz .LBB0_7
	s_or_b64 exec, exec, s[0:1]
	v_mul_hi_u32 v8, 0x24924925, v1
	v_cmp_gt_f64_e64 vcc, 0x40600000, |v[5:6]|
	v_cvt_i32_f64_e32 v5, v[5:6]
	v_sub_nc_u32_e32 v10, v1, v8
	v_lshrrev_b32_e32 v6, 1, v10
	v_add_nc_u32_e32 v6, v6, v8
	v_mov_b32_e32 v8, 3
	v_lshrrev_b32_e32 v6, 2, v6
	v_cndmask_b32_sdwa v5, v8, v5, vcc dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_mul_lo_u32 v6, v6, 7
	v_or_b32_sdwa v5, v7, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_and_b32_e32 v5, 0xffff, v5
	v_sub_nc_u32_e32 v6, v1, v6
	v_cmp_ne_u32_e32 vcc, 0, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_12
	s_mov_b64 s[2:3], 0
.LBB0_10:
	v_lshrrev_b32_sdwa v7, v6, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_and_b32_e32 v8, 0xffffff00, v5
	v_add_nc_u32_e32 v6, -1, v6
	v_and_b32_e32 v7, 1, v7
	v_cmp_eq_u32_e32 vcc, 0, v6
	v_sub_nc_u16 v5, v5, v7
	s_or_b64 s[2:3], vcc, s[2:3]
	v_or_b32_sdwa v5, v5, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
	v_and_b32_e32 v5, 0xffff, v5
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_10
	s_or_b64 exec, exec, s[2:3]
.LBB0_12:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt_vscnt null, 0x0
	ds_read_b32 v8, v9 offset:140
	v_lshlrev_b32_e32 v10, 1, v0
	v_add_co_u32 v6, s[0:1], s6, v10
	v_add_co_ci_u32_e64 v7, s[0:1], s7, 0, s[0:1]
	v_mad_u64_u32 v[6:7], s[0:1], v0, 14, v[6:7]
	s_waitcnt lgkmcnt(0)
	v_and_b32_e32 v9, 0xffff0000, v8
	v_lshrrev_b32_e32 v11, 16, v8
	v_lshlrev_b32_e32 v12, 16, v8
	v_cmp_o_f32_e32 vcc, v9, v9
	v_cndmask_b32_e32 v9, 0x3f50, v11, vcc
	v_cmp_o_f32_e32 vcc, v12, v12
	v_mul_i32_i24_e32 v11, -12, v0
	v_mul_hi_i32_i24_e32 v0, -12, v0
	v_cndmask_b32_e32 v8, 0x3f50, v8, vcc
	v_perm_b32 v12, v9, v8, 0x5040100
	v_add_co_u32 v8, vcc, v6, v11
	v_add_co_ci_u32_e32 v9, vcc, v7, v0, vcc
	global_store_short v10, v5, s[6:7]
	global_store_dwordx4 v[6:7], v[1:4], off offset:160
	global_store_dword v[8:9], v12, off offset:1440
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_360
		.amdhsa_group_segment_fixed_size 12800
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
		.amdhsa_next_free_vgpr 14
		.amdhsa_next_free_sgpr 9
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
	.size	program_360, .Lfunc_end0-program_360
	.set program_360.num_vgpr, 14
	.set program_360.num_agpr, 0
	.set program_360.numbered_sgpr, 9
	.set program_360.num_named_barrier, 0
	.set program_360.private_seg_size, 0
	.set program_360.uses_vcc, 1
	.set program_360.uses_flat_scratch, 0
	.set program_360.has_dyn_sized_stack, 0
	.set program_360.has_recursion, 0
	.set program_360.has_indirect_call, 0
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
    .group_segment_fixed_size: 12800
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_360
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         program_360.kd
    .uses_dynamic_stack: false
    .vgpr_count:     14
    .vgpr_spill_count: 0
    .wavefront_size: 64
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1010
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
