	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	program_80
	.globl	program_80
	.p2align	8
	.type	program_80,@function
program_80:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v2, 0x5b
	v_add_u32_e32 v1, 0x6a, v0
	v_mad_u32_u24 v2, v0, 3, v2
	v_and_b32_e32 v1, 0x1ff, v1
	s_waitcnt lgkmcnt(0)
	s_add_u32 s2, s4, 0x1800
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v1, 2, v1
	s_addc_u32 s3, s5, 0
	v_lshlrev_b32_e32 v2, 2, v2
	global_load_dword v1, v1, s[2:3]
	s_nop 0
	global_load_dword v2, v2, s[2:3]
	v_mov_b32_e32 v3, 0x3f500000
	s_mov_b32 s0, 0x47800000
	s_movk_i32 s8, 0x7fff
	v_mov_b32_e32 v4, 0x2dc1
	s_brev_b32 s9, -2
	s_mov_b32 s10, 0x4f800000
	s_mov_b32 s11, 0x24924925
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v1, v1, v2
	v_cmp_o_f32_e32 vcc, v1, v1
	s_nop 1
	v_cndmask_b32_e32 v1, v3, v1, vcc
	v_cvt_u32_f32_e32 v2, v1
	v_cmp_lt_f32_e32 vcc, -1.0, v1
	v_cmp_gt_f32_e64 s[0:1], s0, v1
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v2, 3, v2, vcc
	v_bfi_b32 v5, s8, v4, v2
	v_cmp_o_f16_e32 vcc, v2, v2
	v_trunc_f32_e32 v3, v1
	v_sub_f32_e32 v6, v1, v3
	v_cndmask_b32_e32 v5, v4, v5, vcc
	v_cvt_f32_f16_e32 v2, v5
	v_cmp_ge_f32_e64 s[0:1], |v6|, 0.5
	v_cmp_lt_f16_e32 vcc, -1.0, v5
	v_cvt_u32_f32_e32 v6, v2
	v_cndmask_b32_e64 v4, 0, 1.0, s[0:1]
	v_bfi_b32 v4, s9, v4, v1
	v_cmp_gt_f32_e64 s[0:1], s10, v2
	v_mul_hi_u32 v2, v6, s11
	v_add_f32_e32 v4, v3, v4
	v_sub_u32_e32 v3, v6, v2
	v_lshrrev_b32_e32 v3, 1, v3
	v_add_u32_e32 v2, v3, v2
	v_lshrrev_b32_e32 v2, 2, v2
	v_mul_lo_u32 v2, v2, 7
	v_sub_u32_e32 v2, v6, v2
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v2, 3, v2, vcc
	v_cmp_ne_u32_e32 vcc, 0, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_4
	v_add_u32_e32 v3, 5, v0
	v_and_b32_e32 v3, 0x3ff, v3
	v_lshlrev_b32_e32 v3, 1, v3
	global_load_ushort v3, v3, s[4:5] offset:2048
	s_mov_b64 s[4:5], 0
.LBB0_2:
	v_cvt_f32_f16_e32 v6, v5
	s_waitcnt vmcnt(0)
	v_mul_f16_e32 v7, v5, v3
	v_add_u32_e32 v2, -1, v2
	v_add_f16_e32 v7, v5, v7
	v_cmp_eq_u32_e32 vcc, 0, v2
	v_mul_f32_e32 v6, v6, v6
	v_sub_f16_e32 v5, v5, v7
	s_or_b64 s[4:5], vcc, s[4:5]
	v_sub_f32_e32 v4, v4, v6
	s_andn2_b64 exec, exec, s[4:5]
	s_cbranch_execnz .LBB0_2
	s_or_b64 exec, exec, s[4:5]
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	v_cvt_f32_f16_e32 v3, v5
	s_mov_b32 s10, 0x4f800000
	s_mov_b32 s11, 0x24924925
	v_cmp_lt_f16_e32 vcc, -1.0, v5
	v_cvt_u32_f32_e32 v6, v3
	v_cmp_gt_f32_e64 s[0:1], s10, v3
	s_and_b64 vcc, vcc, s[0:1]
	v_mul_u32_u24_e32 v2, 3, v0
	v_mul_hi_u32 v3, v6, s11
	v_sub_u32_e32 v7, v6, v3
	v_lshrrev_b32_e32 v7, 1, v7
	v_add_u32_e32 v3, v7, v3
	v_lshrrev_b32_e32 v3, 2, v3
	v_mul_lo_u32 v3, v3, 7
	v_sub_u32_e32 v3, v6, v3
	v_cndmask_b32_e32 v6, 3, v3, vcc
	v_cmp_ne_u32_e32 vcc, 0, v6
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .LBB0_12
	v_add_u32_e32 v2, 0x72, v2
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v2, 2, v2
	v_mov_b32_e32 v3, 0
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[2:3]
	s_mov_b64 s[2:3], 0
	v_mov_b32_e32 v7, v5
	s_branch .LBB0_7
.LBB0_6:
	s_or_b64 exec, exec, s[0:1]
	v_cvt_f32_f16_e32 v5, v5
	v_add_u32_e32 v6, -1, v6
	v_cmp_eq_u32_e32 vcc, 0, v6
	s_or_b64 s[2:3], vcc, s[2:3]
	v_add_f32_e32 v1, v1, v5
	v_mov_b32_e32 v5, v7
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB0_11
.LBB0_7:
	v_cvt_u32_f32_e32 v8, v4
	v_cmp_lt_f32_e32 vcc, -1.0, v4
	v_cmp_gt_f32_e64 s[0:1], s10, v4
	s_and_b64 vcc, vcc, s[0:1]
	v_mul_hi_u32 v9, v8, s11
	v_sub_u32_e32 v10, v8, v9
	v_lshrrev_b32_e32 v10, 1, v10
	v_add_u32_e32 v9, v10, v9
	v_lshrrev_b32_e32 v9, 2, v9
	v_mul_lo_u32 v9, v9, 7
	v_sub_u32_e32 v8, v8, v9
	v_cndmask_b32_e32 v8, 3, v8, vcc
	v_cmp_ne_u32_e32 vcc, 0, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_6
	global_load_dword v9, v[2:3], off
	v_or_b32_e32 v7, 1, v6
	v_cvt_f32_u32_e32 v7, v7
	s_mov_b64 s[8:9], 0
	v_cvt_f16_f32_e32 v10, v7
	v_mov_b32_e32 v7, v5
.LBB0_9:
	v_add_u32_e32 v8, -1, v8
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v11, v4, v9
	v_cmp_eq_u32_e32 vcc, 0, v8
	v_sub_f16_e32 v7, v7, v10
	s_or_b64 s[8:9], vcc, s[8:9]
	v_add_f32_e32 v4, v4, v11
	s_andn2_b64 exec, exec, s[8:9]
	s_cbranch_execnz .LBB0_9
	s_or_b64 exec, exec, s[8:9]
	s_branch .LBB0_6
.LBB0_11:
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v5, v7
.LBB0_12:
	s_or_b64 exec, exec, s[4:5]
	v_mov_b32_e32 v2, 0x3f500000
	v_cmp_o_f32_e32 vcc, v1, v1
	v_lshlrev_b32_e32 v3, 2, v0
	v_lshlrev_b32_e32 v0, 1, v0
	v_cndmask_b32_e32 v1, v2, v1, vcc
	global_store_dword v3, v1, s[6:7]
	v_mov_b32_e32 v1, 0x3a80
	v_cmp_o_f16_e32 vcc, v5, v5
	s_nop 1
	v_cndmask_b32_e32 v1, v1, v5, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	global_store_short v0, v1, s[6:7] offset:320
	s_nop 0
	v_cndmask_b32_e32 v0, v2, v4, vcc
	global_store_dword v3, v0, s[6:7] offset:480
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_80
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
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 12
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.size	program_80, .Lfunc_end0-program_80
	.set program_80.num_vgpr, 12
	.set program_80.num_agpr, 0
	.set program_80.numbered_sgpr, 12
	.set program_80.num_named_barrier, 0
	.set program_80.private_seg_size, 0
	.set program_80.uses_vcc, 1
	.set program_80.uses_flat_scratch, 0
	.set program_80.has_dyn_sized_stack, 0
	.set program_80.has_recursion, 0
	.set program_80.has_indirect_call, 0
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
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
  - .agpr_count:     0
    .args:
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
    .name:           program_80
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         program_80.kd
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
