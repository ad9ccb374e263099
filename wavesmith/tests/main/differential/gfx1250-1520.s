	.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1520
	.globl	program_1520
	.p2align	8
	.type	program_1520,@function
program_1520:
	s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
	s_load_b128 s[4:7], s[0:1], 0x0
	v_dual_mov_b32 v1, 0 :: v_dual_add_nc_u32 v2, 0x75, v0
	v_mul_u32_u24_e32 v3, 3, v0
	s_wait_kmcnt 0x0
	s_clause 0x1
	global_load_u16 v4, v1, s[4:5] offset:4224
	global_load_u16 v5, v1, s[4:5] offset:2120
	s_wait_xcnt 0x0
	v_add_nc_u32_e32 v1, 0x51, v0
	v_and_b32_e32 v2, 0x1ff, v2
	s_delay_alu instid0(VALU_DEP_2)
	v_and_b32_e32 v1, 0x1ff, v1
	global_load_b32 v10, v2, s[4:5] offset:6144 scale_offset
	s_wait_xcnt 0x0
	v_and_b32_e32 v2, 0xff, v3
	s_clause 0x1
	global_load_b32 v1, v1, s[4:5] offset:6144 scale_offset
	global_load_b64 v[2:3], v2, s[4:5] scale_offset
	s_wait_loadcnt 0x4
	v_lshlrev_b32_e32 v6, 16, v4
	s_wait_loadcnt 0x3
	v_readfirstlane_b32 s0, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_cmp_o_f32_e32 vcc_lo, v6, v6
	v_cndmask_b32_e32 v4, 0x3f50, v4, vcc_lo
	v_cmp_o_f16_e32 vcc_lo, v4, v4
	v_cndmask_b32_e32 v4, 0x3a80, v4, vcc_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_3)
	v_readfirstlane_b32 s1, v4
	s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 2, 2), 0
	s_mul_f16 s1, s0, s1
	s_cvt_f32_f16 s2, s1
	s_wait_loadcnt 0x1
	s_delay_alu instid0(SALU_CYCLE_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_f32_e32 v1, s2, v1
	v_trunc_f32_e32 v4, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_sub_f32_e32 v5, v1, v4
	v_cmp_ge_f32_e64 s0, |v5|, 0.5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cndmask_b32_e64 v5, 0, 1.0, s0
	v_bfi_b32 v1, 0x7fffffff, v5, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_f32_e32 v5, v4, v1
	v_trunc_f32_e32 v1, v5
	v_cmp_lt_f32_e32 vcc_lo, -1.0, v5
	v_cmp_gt_f32_e64 s0, 0x5f800000, v5
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v4, 0x2f800000, v1
	s_and_b32 vcc_lo, vcc_lo, s0
	s_cmp_gt_f16 s1, 0xbc00
	v_floor_f32_e32 v4, v4
	s_cselect_b32 s3, -1, 0
	s_cmp_lt_f32 s2, 0x4f800000
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
	v_fmamk_f32 v1, v4, 0xcf800000, v1
	v_cvt_u32_f32_e32 v4, v4
	s_cselect_b32 s8, -1, 0
	s_and_b32 s3, s3, s8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_u32_f32_e32 v1, v1
	v_dual_cndmask_b32 v7, 0, v4 :: v_dual_cndmask_b32 v6, 3, v1
	v_cmp_nge_f32_e32 vcc_lo, v10, v5
	v_cvt_f32_f16_e32 v1, s1
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_max_u64 v[8:9], v[6:7], 10
	v_cvt_u32_f32_e32 v1, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_readfirstlane_b32 s0, v1
	s_mul_hi_u32 s2, s0, 0x24924925
	s_sub_co_i32 s9, s0, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshr_b32 s9, s9, 1
	s_add_co_i32 s9, s9, s2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshr_b32 s2, s9, 2
	s_mul_i32 s2, s2, 7
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
	s_sub_co_i32 s0, s0, s2
	s_and_b32 s2, s3, exec_lo
	s_cselect_b32 s0, s0, 3
	s_cmp_eq_u32 s0, 0
	v_dual_cndmask_b32 v6, v6, v8 :: v_dual_cndmask_b32 v7, v7, v9
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_min_u64 v[2:3], v[2:3], v[6:7]
	s_cbranch_scc1 .LBB0_3
	v_add_nc_u32_e32 v1, 0x44, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 0xff, v1
	global_load_b64 v[8:9], v1, s[4:5] offset:8192 scale_offset
	s_wait_xcnt 0x0
	v_add_nc_u32_e32 v1, 40, v0
	v_and_b32_e32 v1, 0x1ff, v1
	global_load_b32 v6, v1, s[4:5] offset:6144 scale_offset
	s_wait_loadcnt 0x1
	v_cmp_o_f64_e32 vcc_lo, v[8:9], v[8:9]
	s_wait_xcnt 0x0
	v_cndmask_b32_e32 v1, 0x3fea0000, v9, vcc_lo
	v_cndmask_b32_e32 v4, 0, v8, vcc_lo
.LBB0_2:
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dual_mul_f32 v7, v5, v6 :: v_dual_bitop2_b32 v3, v3, v1 bitop3:0x14
	v_xor_b32_e32 v2, v2, v4
	s_add_co_i32 s0, s0, -1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	s_cmp_eq_u32 s0, 0
	v_sub_f32_e32 v5, v5, v7
	s_cbranch_scc0 .LBB0_2
.LBB0_3:
	v_dual_mov_b32 v7, 0 :: v_dual_lshlrev_b32 v6, 1, v0
	s_delay_alu instid0(VALU_DEP_2)
	v_cmp_o_f32_e32 vcc_lo, v5, v5
	s_cmp_o_f16 s1, s1
	v_mov_b32_e32 v4, s1
	v_max_num_f16_e64 v1, s1, s1 clamp
	v_add_nc_u64_e32 v[8:9], s[6:7], v[6:7]
	v_cndmask_b32_e32 v5, 0x3f500000, v5, vcc_lo
	s_cselect_b32 vcc_lo, -1, 0
	v_cndmask_b32_e32 v4, 0x3a80, v4, vcc_lo
	v_add_f16_e32 v1, 0, v1
	s_delay_alu instid0(VALU_DEP_4)
	v_add_nc_u64_e32 v[6:7], v[8:9], v[6:7]
	v_mad_co_u64_u32 v[8:9], null, v0, 6, v[8:9]
	s_clause 0x3
	global_store_b32 v[6:7], v5, off offset:160
	global_store_b16 v0, v4, s[6:7] scale_offset
	global_store_b16 v0, v1, s[6:7] offset:480 scale_offset
	global_store_b64 v[8:9], v[2:3], off offset:640
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1520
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
		.amdhsa_next_free_vgpr 11
		.amdhsa_next_free_sgpr 10
		.amdhsa_named_barrier_count 0
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 6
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
	.size	program_1520, .Lfunc_end0-program_1520
	.set program_1520.num_vgpr, 11
	.set program_1520.num_agpr, 0
	.set program_1520.numbered_sgpr, 10
	.set program_1520.num_named_barrier, 0
	.set program_1520.private_seg_size, 0
	.set program_1520.uses_vcc, 1
	.set program_1520.uses_flat_scratch, 0
	.set program_1520.has_dyn_sized_stack, 0
	.set program_1520.has_recursion, 0
	.set program_1520.has_indirect_call, 0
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
    .name:           program_1520
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         program_1520.kd
    .uses_dynamic_stack: false
    .vgpr_count:     11
    .vgpr_spill_count: 0
    .wavefront_size: 32
amdhsa.target:   amdgcn-amd-amdhsa--gfx1250
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
