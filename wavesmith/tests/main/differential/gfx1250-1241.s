	.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1241
	.globl	program_1241
	.p2align	8
	.type	program_1241,@function
program_1241:
	s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
	s_load_b128 s[0:3], s[0:1], 0x0
	v_dual_add_nc_u32 v1, 49, v0 :: v_dual_add_nc_u32 v2, 2, v0
	v_add_nc_u32_e32 v3, 1, v0
	s_mov_b32 s5, 0
	s_wait_kmcnt 0x0
	s_clause 0x3
	s_load_b32 s4, s[0:1], 0x154
	s_load_b32 s6, s[0:1], 0x1c8
	s_load_b32 s7, s[0:1], 0x100
	s_load_b32 s8, s[0:1], 0x1e4
	v_and_b32_e32 v1, 0x1ff, v1
	v_and_b32_e32 v2, 0xff, v2
	v_and_b32_e32 v3, 0xff, v3
	s_clause 0x2
	global_load_b64 v[4:5], v2, s[0:1] scale_offset
	global_load_b64 v[6:7], v3, s[0:1] scale_offset
	global_load_b32 v1, v1, s[0:1] scale_offset
	s_load_b32 s9, s[0:1], 0xe4
	v_dual_mov_b32 v8, s5 :: v_dual_mov_b32 v9, s5
	s_wait_kmcnt 0x0
	s_add_co_i32 s4, s7, s4
	s_lshr_b32 s7, s8, 26
	s_add_co_i32 s4, s4, s6
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mul_hi_u32 s4, s7, s4
	s_lshr_b32 s6, s9, 26
	s_cmp_lg_u32 s4, 0
	s_sub_co_ci_u32 s4, s6, 0
	s_mov_b32 s6, exec_lo
	s_wait_loadcnt 0x0
	v_mul_hi_u32 v2, 0x24924925, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_sub_nc_u32_e32 v3, v1, v2
	v_lshrrev_b32_e32 v3, 1, v3
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v2, v3, v2
	v_lshrrev_b32_e32 v2, 2, v2
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v2, v2, 7
	v_sub_nc_u32_e32 v3, v1, v2
	v_mul_u32_u24_e32 v2, 24, v0
	v_mov_b32_e32 v1, s4
	ds_store_b64 v2, v[4:5] offset:16
	ds_store_2addr_b64 v2, v[8:9], v[6:7] offset1:1
	v_cmpx_ne_u32_e32 0, v3
	s_cbranch_execz .LBB0_4
	s_load_b32 s7, s[0:1], 0x1fc
	v_mov_b32_e32 v1, s4
.LBB0_2:
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_lshrrev_b32 v4, 26, v1 :: v_dual_add_nc_u32 v3, -1, v3
	v_add_nc_u32_e32 v1, v4, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_cmp_eq_u32_e32 vcc_lo, 0, v3
	s_wait_kmcnt 0x0
	v_sub_nc_u32_e64 v4, v1, s7 clamp
	s_or_b32 s5, vcc_lo, s5
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u32_e32 v1, v4, v1
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .LBB0_2
	s_or_b32 exec_lo, exec_lo, s5
.LBB0_4:
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	s_or_b32 exec_lo, exec_lo, s6
	v_cvt_f64_u32_e32 v[4:5], s4
	v_mov_b64_e32 v[10:11], 0
	v_dual_min_num_f64 v[4:5], 0, v[4:5] :: v_dual_mov_b32 v7, 0
	v_add_nc_u32_e32 v3, 0x74, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_and_b32_e32 v3, 0x1ff, v3
	global_load_b32 v3, v3, s[0:1] scale_offset
	s_wait_loadcnt 0x0
	v_mul_hi_u32 v6, 0xaaaaaaab, v3
	v_lshrrev_b32_e32 v6, 1, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_lshl_add_u32 v6, v6, 1, v6
	v_dual_sub_nc_u32 v3, v3, v6 :: v_dual_lshlrev_b32 v6, 2, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_lshl_add_u32 v8, v3, 3, v2
	v_add_nc_u64_e32 v[2:3], s[2:3], v[6:7]
	ds_load_b64 v[8:9], v8
	v_add_nc_u64_e32 v[2:3], v[2:3], v[6:7]
	v_lshlrev_b32_e32 v6, 3, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_nc_u64_e32 v[12:13], v[2:3], v[6:7]
	v_dual_mov_b32 v6, v4 :: v_dual_mov_b32 v7, v5
	s_clause 0x3
	global_store_b64 v[2:3], v[10:11], off offset:320
	global_store_b128 v[12:13], v[4:7], off offset:960
	global_store_b32 v0, v1, s[2:3] scale_offset
	global_store_b32 v0, v1, s[2:3] offset:2240 scale_offset
	s_wait_dscnt 0x0
	global_store_b64 v[2:3], v[8:9], off offset:2560
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1241
		.amdhsa_group_segment_fixed_size 1920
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
		.amdhsa_next_free_vgpr 14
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
		.amdhsa_inst_pref_size 5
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
	.size	program_1241, .Lfunc_end0-program_1241
	.set program_1241.num_vgpr, 14
	.set program_1241.num_agpr, 0
	.set program_1241.numbered_sgpr, 10
	.set program_1241.num_named_barrier, 0
	.set program_1241.private_seg_size, 0
	.set program_1241.uses_vcc, 1
	.set program_1241.uses_flat_scratch, 0
	.set program_1241.has_dyn_sized_stack, 0
	.set program_1241.has_recursion, 0
	.set program_1241.has_indirect_call, 0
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
    .group_segment_fixed_size: 1920
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_1241
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         program_1241.kd
    .uses_dynamic_stack: false
    .vgpr_count:     14
    .vgpr_spill_count: 0
    .wavefront_size: 32
amdhsa.target:   amdgcn-amd-amdhsa--gfx1250
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
