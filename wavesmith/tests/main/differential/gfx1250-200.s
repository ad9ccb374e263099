	.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
	.amdhsa_code_object_version 6
	.text
	.protected	program_200
	.globl	program_200
	.p2align	8
	.type	program_200,@function
program_200:
	s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
	s_load_b128 s[4:7], s[0:1], 0x0
	v_add_nc_u32_e32 v1, 0x66, v0
	v_add_nc_u32_e32 v2, 0x65, v0
	s_wait_kmcnt 0x0
	s_clause 0x1
	s_load_b64 s[0:1], s[4:5], 0x21a0
	s_load_b32 s2, s[4:5], 0x1f4
	v_and_b32_e32 v1, 0xff, v1
	v_and_b32_e32 v2, 0xff, v2
	s_clause 0x1
	global_load_b64 v[4:5], v1, s[4:5] offset:8192 scale_offset
	global_load_b64 v[8:9], v2, s[4:5] offset:8192 scale_offset
	s_wait_kmcnt 0x0
	s_wait_xcnt 0x0
	v_max_num_f64_e64 v[2:3], s[0:1], s[0:1] clamp
	s_mul_hi_u32 s0, s2, 0x24924925
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_sub_co_i32 s1, s2, s0
	s_lshr_b32 s1, s1, 1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_add_co_i32 s1, s1, s0
	s_lshr_b32 s0, s1, 2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mul_i32 s0, s0, 7
	s_sub_co_i32 s3, s2, s0
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_eq_u32 s3, 0
	s_wait_loadcnt 0x1
	v_cvt_i32_f64_e32 v1, v[4:5]
	v_cmp_gt_f64_e64 vcc_lo, 0x41e00000, |v[4:5]|
	s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 2, 2), 0
	v_add_f64_e32 v[6:7], 0, v[2:3]
	s_wait_loadcnt 0x0
	v_cvt_i32_f64_e32 v3, v[8:9]
	v_cndmask_b32_e32 v4, 3, v1, vcc_lo
	v_cmp_gt_f64_e64 vcc_lo, 0x41e00000, |v[8:9]|
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_cvt_i32_f64_e32 v2, v[6:7]
	v_cndmask_b32_e32 v5, 3, v3, vcc_lo
	s_cbranch_scc1 .LBB0_3
	v_mad_u32_u24 v1, v0, 3, 0x6d
	v_mad_u32_u24 v3, v0, 3, 57
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v1, 0x1ff, v1
	v_and_b32_e32 v3, 0x1ff, v3
	s_clause 0x1
	global_load_b32 v8, v1, s[4:5] scale_offset
	global_load_b32 v9, v3, s[4:5] scale_offset
	s_wait_loadcnt 0x0
	v_dual_mov_b32 v3, v2 :: v_dual_max_i32 v1, v8, v9
.LBB0_2:
	v_rndne_f64_e32 v[8:9], v[6:7]
	s_add_co_i32 s3, s3, -1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_cmp_eq_u32 s3, 0
	v_dual_mul_f64 v[6:7], v[6:7], v[8:9] :: v_dual_bitop2_b32 v9, 3, v2 bitop3:0x40
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_4)
	v_cmp_eq_u32_e32 vcc_lo, 1, v9
	v_cmp_eq_u32_e64 s0, 2, v9
	v_cmp_eq_u32_e64 s1, 3, v9
	v_cvt_i32_f64_e32 v8, v[6:7]
	v_cmp_gt_f64_e64 s2, 0x41e00000, |v[6:7]|
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v10, v2, v3, vcc_lo :: v_dual_cndmask_b32 v8, 3, v8, s2
	v_cndmask_b32_e64 v10, v10, v4, s0
	v_cmp_eq_u32_e64 s2, 0, v9
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_min_i32_e32 v8, v8, v1
	v_cndmask_b32_e64 v10, v10, v5, s1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_sub_nc_u32_e32 v8, v10, v8
	v_dual_cndmask_b32 v2, v2, v8, s2 :: v_dual_cndmask_b32 v4, v4, v8, s0
	v_dual_cndmask_b32 v3, v3, v8, vcc_lo :: v_dual_cndmask_b32 v5, v5, v8, s1
	s_cbranch_scc0 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	s_delay_alu instid0(VALU_DEP_2)
	v_mov_b32_e32 v3, v2
.LBB0_4:
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_mul_hi_u32 v1, 0x24924925, v2
	s_mov_b32 s1, 0
	s_mov_b32 s0, exec_lo
	v_sub_nc_u32_e32 v8, v2, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v8, 1, v8
	v_add_nc_u32_e32 v1, v8, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshrrev_b32_e32 v1, 2, v1
	v_mul_lo_u32 v1, v1, 7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_sub_nc_u32_e32 v1, v2, v1
	v_cmpx_ne_u32_e32 0, v1
	s_cbranch_execz .LBB0_8
	s_clause 0x1
	s_load_b64 s[2:3], s[4:5], 0x2058
	s_load_u16 s8, s[4:5], 0x62
	s_wait_kmcnt 0x0
	v_rndne_f64_e32 v[8:9], s[2:3]
	v_cvt_f64_u32_e32 v[10:11], s8
.LBB0_6:
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_f64_e32 v[6:7], v[6:7], v[8:9]
	v_add_nc_u32_e32 v1, -1, v1
	v_cmp_eq_u32_e32 vcc_lo, 0, v1
	s_or_b32 s1, vcc_lo, s1
	s_delay_alu instid0(VALU_DEP_3)
	v_add_f64_e64 v[6:7], v[6:7], -v[10:11]
	s_and_not1_b32 exec_lo, exec_lo, s1
	s_cbranch_execnz .LBB0_6
	s_or_b32 exec_lo, exec_lo, s1
.LBB0_8:
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_or_b32 exec_lo, exec_lo, s0
	v_cvt_u32_f64_e32 v1, v[6:7]
	v_cmp_o_f64_e32 vcc_lo, v[6:7], v[6:7]
	v_cmp_lt_f64_e64 s0, -1.0, v[6:7]
	v_cmp_gt_f64_e64 s1, 0x41f00000, v[6:7]
	v_dual_mov_b32 v9, 0 :: v_dual_lshlrev_b32 v8, 3, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u64_e32 v[10:11], s[6:7], v[8:9]
	v_add_nc_u64_e32 v[8:9], v[10:11], v[8:9]
	v_mul_hi_i32_i24_e32 v11, -12, v0
	v_mul_i32_i24_e32 v10, -12, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add_nc_u64_e32 v[10:11], v[8:9], v[10:11]
	v_dual_cndmask_b32 v6, 0, v6 :: v_dual_lshlrev_b32 v1, 25, v1
	v_cndmask_b32_e32 v7, 0x3fea0000, v7, vcc_lo
	s_and_b32 vcc_lo, s0, s1
	v_cndmask_b32_e32 v1, 0x6000000, v1, vcc_lo
	s_clause 0x2
	global_store_b64 v0, v[6:7], s[6:7] scale_offset
	global_store_b128 v[8:9], v[2:5], off offset:640
	global_store_b32 v[10:11], v1, off offset:1920
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_200
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 9
		.amdhsa_named_barrier_count 0
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 7
		.amdhsa_round_robin_scheduling 0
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
	.size	program_200, .Lfunc_end0-program_200
	.set program_200.num_vgpr, 12
	.set program_200.num_agpr, 0
	.set program_200.numbered_sgpr, 9
	.set program_200.num_named_barrier, 0
	.set program_200.private_seg_size, 0
	.set program_200.uses_vcc, 1
	.set program_200.uses_flat_scratch, 0
	.set program_200.has_dyn_sized_stack, 0
	.set program_200.has_recursion, 0
	.set program_200.has_indirect_call, 0
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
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
    .name:           program_200
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         program_200.kd
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 32
amdhsa.target:   amdgcn-amd-amdhsa--gfx1250
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
