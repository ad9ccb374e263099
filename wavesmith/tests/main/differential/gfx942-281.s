	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	program_281
	.globl	program_281
	.p2align	8
	.type	program_281,@function
program_281:
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	s_mov_b32 s8, 3
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	s_waitcnt lgkmcnt(0)
	s_load_dwordx2 s[4:5], s[0:1], 0x288
	s_load_dwordx2 s[6:7], s[0:1], 0x218
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v1, v0
.LBB0_1:
	v_and_b32_e32 v6, 0xff, v1
	v_lshlrev_b32_e32 v6, 3, v6
	global_load_dwordx2 v[6:7], v6, s[0:1]
	s_add_i32 s10, s8, -3
	s_add_i32 s11, s8, -2
	s_add_i32 s12, s8, -1
	s_min_u32 s10, s10, 11
	s_min_u32 s9, s8, 11
	s_min_u32 s11, s11, 11
	s_min_u32 s12, s12, 11
	s_lshl_b32 s10, s10, 1
	s_lshl_b32 s9, s9, 1
	s_lshl_b32 s11, s11, 1
	s_lshl_b32 s12, s12, 1
	s_or_b32 s10, 0, s10
	s_waitcnt vmcnt(2)
	scratch_store_dwordx2 off, v[8:9], off offset:16
	s_waitcnt vmcnt(2)
	scratch_store_dwordx4 off, v[2:5], off
	s_or_b32 s9, 0, s9
	s_or_b32 s11, 0, s11
	s_or_b32 s12, 0, s12
	s_add_i32 s8, s8, 4
	s_cmp_eq_u32 s8, 15
	v_add_u32_e32 v1, 1, v1
	s_waitcnt vmcnt(2)
	scratch_store_short off, v6, s10
	scratch_store_short_d16_hi off, v6, s11
	scratch_store_short off, v7, s12
	scratch_store_short_d16_hi off, v7, s9
	scratch_load_dwordx2 v[8:9], off, off offset:16
	scratch_load_dwordx4 v[2:5], off, off
	s_cbranch_scc0 .LBB0_1
	v_add_u32_e32 v1, 45, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v1, 2, v1
	global_load_dword v1, v1, s[0:1]
	v_add_u32_e32 v6, 0x66, v0
	v_and_b32_e32 v6, 0xff, v6
	v_lshlrev_b32_e32 v6, 3, v6
	global_load_dwordx2 v[10:11], v6, s[0:1]
	s_waitcnt lgkmcnt(0)
	v_cmp_lt_i64_e64 s[8:9], s[6:7], 0
	s_add_u32 s6, s4, s6
	v_mov_b64_e32 v[6:7], s[4:5]
	s_addc_u32 s7, s5, s7
	v_cmp_lt_i64_e32 vcc, s[6:7], v[6:7]
	s_ashr_i32 s10, s7, 31
	s_xor_b64 s[8:9], s[8:9], vcc
	s_and_b64 s[4:5], s[8:9], exec
	s_cselect_b32 s4, s10, s6
	s_xor_b32 s5, s10, 0x80000000
	s_and_b64 s[8:9], s[8:9], exec
	s_cselect_b32 s5, s5, s7
	s_xor_b32 s6, s4, s5
	s_flbit_i32 s7, s5
	s_ashr_i32 s6, s6, 31
	s_add_i32 s7, s7, -1
	s_add_i32 s6, s6, 32
	s_min_u32 s8, s7, s6
	s_lshl_b64 s[6:7], s[4:5], s8
	s_min_u32 s6, s6, 1
	s_or_b32 s6, s7, s6
	v_cvt_f32_i32_e32 v14, s6
	v_mov_b32_e32 v12, 0x10203
	v_perm_b32 v6, 0, s4, v12
	s_sub_i32 s8, 32, s8
	v_mov_b32_e32 v16, 0x400a0000
	v_cvt_f64_u32_e32 v[12:13], v6
	v_ldexp_f32 v14, v14, s8
	v_readfirstlane_b32 s16, v6
	v_cvt_f64_f32_e32 v[14:15], v14
	v_mov_b64_e32 v[6:7], s[4:5]
	s_waitcnt vmcnt(1)
	v_xor_b32_e32 v1, s4, v1
	v_and_b32_e32 v1, 3, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	v_mov_b32_e32 v1, s16
	s_nop 0
	v_cndmask_b32_e32 v13, v16, v13, vcc
	v_cndmask_b32_e32 v12, 0, v12, vcc
	v_cmp_nlt_f64_e32 vcc, v[12:13], v[14:15]
	s_and_saveexec_b64 s[8:9], vcc
	s_cbranch_execz .LBB0_14
	s_and_b32 s18, s4, 3
	s_mov_b64 s[6:7], s[4:5]
	s_cmp_lt_i32 s18, 2
	s_mov_b64 s[10:11], 0
	s_cbranch_scc1 .LBB0_6
	s_cmp_eq_u32 s18, 2
	s_cbranch_scc0 .LBB0_7
	s_and_b32 s17, s16, 0xffffff00
	s_mov_b64 s[12:13], 0
	s_branch .LBB0_8
.LBB0_6:
	s_mov_b64 s[12:13], 0
	s_cbranch_execnz .LBB0_9
	s_branch .LBB0_10
.LBB0_7:
	s_mov_b64 s[12:13], -1
.LBB0_8:
	s_branch .LBB0_10
.LBB0_9:
	s_cmp_lg_u32 s18, 0
	s_mov_b64 s[10:11], -1
	s_cselect_b64 s[12:13], -1, 0
.LBB0_10:
	s_andn2_b64 vcc, exec, s[12:13]
	s_cbranch_vccz .LBB0_20
	s_andn2_b64 vcc, exec, s[10:11]
	s_cbranch_vccnz .LBB0_13
.LBB0_12:
	s_load_dwordx2 s[6:7], s[0:1], 0x338
	s_mov_b32 s17, s16
	s_waitcnt lgkmcnt(0)
	s_xnor_b64 s[6:7], s[4:5], s[6:7]
.LBB0_13:
	v_mov_b64_e32 v[6:7], s[6:7]
	v_mov_b32_e32 v1, s17
.LBB0_14:
	s_or_b64 exec, exec, s[8:9]
	s_mul_hi_u32 s4, s16, 0xaaaaaaab
	s_lshr_b32 s4, s4, 1
	s_mul_i32 s4, s4, 3
	s_sub_i32 s4, s16, s4
	s_lshl_b32 s4, s4, 2
	s_min_u32 s5, s4, 11
	s_or_b32 s6, s4, 1
	s_or_b32 s7, s4, 2
	s_or_b32 s4, s4, 3
	s_min_u32 s6, s6, 11
	s_min_u32 s7, s7, 11
	s_min_u32 s4, s4, 11
	s_waitcnt vmcnt(0)
	v_lshrrev_b32_e32 v12, 16, v11
	v_lshrrev_b32_e32 v13, 16, v10
	s_lshl_b32 s5, s5, 1
	s_lshl_b32 s6, s6, 1
	s_lshl_b32 s7, s7, 1
	s_lshl_b32 s4, s4, 1
	v_xor_b32_e32 v12, -1, v12
	v_xor_b32_e32 v11, -1, v11
	v_xor_b32_e32 v13, -1, v13
	v_xor_b32_e32 v14, -1, v10
	s_or_b32 s5, 32, s5
	s_or_b32 s6, 32, s6
	s_or_b32 s7, 32, s7
	s_or_b32 s4, 32, s4
	scratch_store_dwordx2 off, v[8:9], off offset:48
	scratch_store_dwordx4 off, v[2:5], off offset:32
	scratch_store_short off, v14, s5
	scratch_store_short off, v13, s6
	scratch_store_short off, v11, s7
	scratch_store_short off, v12, s4
	v_mov_b32_e32 v3, 0x42
	v_add_u32_e32 v2, 37, v0
	v_mad_u32_u24 v3, v0, 3, v3
	s_add_u32 s4, s0, 0x1800
	v_and_b32_e32 v2, 0x1ff, v2
	v_and_b32_e32 v3, 0x1ff, v3
	s_addc_u32 s5, s1, 0
	v_lshlrev_b32_e32 v2, 2, v2
	v_lshlrev_b32_e32 v3, 2, v3
	global_load_dword v10, v2, s[4:5]
	global_load_dword v15, v3, s[4:5]
	scratch_load_dwordx2 v[8:9], off, off offset:48
	s_nop 0
	scratch_load_dwordx4 v[2:5], off, off offset:32
	v_xor_b32_e32 v17, v6, v7
	v_ffbh_i32_e32 v16, v7
	v_ashrrev_i32_e32 v17, 31, v17
	v_add_u32_e32 v16, -1, v16
	v_add_u32_e32 v17, 32, v17
	v_min_u32_e32 v18, v16, v17
	v_lshlrev_b64 v[16:17], v18, v[6:7]
	v_min_u32_e32 v16, 1, v16
	v_or_b32_e32 v16, v17, v16
	v_cvt_f32_i32_e32 v16, v16
	v_sub_u32_e32 v17, 32, v18
	s_mov_b32 s6, 0xaaaaaaab
	v_ldexp_f32 v16, v16, v17
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v10, v10, v16
	s_waitcnt vmcnt(2)
	v_ceil_f32_e32 v15, v15
	v_cmp_neq_f32_e32 vcc, v10, v15
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .LBB0_16
	v_lshlrev_b16_e32 v10, 1, v6
	v_xor_b32_e32 v15, -1, v6
	v_lshlrev_b16_e32 v10, v15, v10
	v_lshrrev_b16_e32 v15, v6, v1
	v_or_b32_e32 v10, v10, v15
	v_mul_hi_u32 v15, v1, s6
	v_lshrrev_b32_e32 v15, 1, v15
	v_lshl_add_u32 v15, v15, 1, v15
	v_sub_u32_e32 v15, v1, v15
	v_lshlrev_b32_e32 v15, 2, v15
	v_min_u32_e32 v16, 11, v15
	v_or_b32_e32 v18, 1, v15
	v_or_b32_e32 v19, 2, v15
	v_or_b32_e32 v15, 3, v15
	v_mov_b32_e32 v17, 64
	v_min_u32_e32 v18, 11, v18
	v_min_u32_e32 v19, 11, v19
	v_min_u32_e32 v15, 11, v15
	v_lshl_or_b32 v16, v16, 1, v17
	v_lshl_or_b32 v18, v18, 1, v17
	v_lshl_or_b32 v19, v19, 1, v17
	v_lshl_or_b32 v15, v15, 1, v17
	s_waitcnt vmcnt(1)
	scratch_store_dwordx2 off, v[8:9], off offset:80
	s_waitcnt vmcnt(1)
	scratch_store_dwordx4 off, v[2:5], off offset:64
	scratch_store_short v16, v10, off
	scratch_store_short v18, v10, off
	scratch_store_short v19, v10, off
	scratch_store_short v15, v10, off
	scratch_load_dwordx2 v[8:9], off, off offset:80
	scratch_load_dwordx4 v[2:5], off, off offset:64
.LBB0_16:
	s_or_b64 exec, exec, s[4:5]
	s_load_dword s0, s[0:1], 0xd8
	s_waitcnt lgkmcnt(0)
	s_mul_hi_u32 s1, s0, 0x24924925
	s_sub_i32 s4, s0, s1
	s_lshr_b32 s4, s4, 1
	s_add_i32 s4, s4, s1
	s_lshr_b32 s1, s4, 2
	s_mul_i32 s1, s1, 7
	s_sub_i32 s0, s0, s1
	s_cmp_eq_u32 s0, 0
	s_cbranch_scc1 .LBB0_19
	s_mov_b32 s1, 0xcccccccd
	v_mul_hi_u32 v10, v1, s1
	v_lshrrev_b32_e32 v10, 5, v10
	s_mov_b32 s1, 0xaaaaaaab
	v_mov_b32_e32 v15, 0x60
.LBB0_18:
	v_xor_b32_e32 v6, v6, v10
	s_waitcnt vmcnt(1)
	scratch_store_dwordx2 off, v[8:9], off offset:112
	s_waitcnt vmcnt(1)
	scratch_store_dwordx4 off, v[2:5], off offset:96
	s_add_i32 s0, s0, -1
	s_cmp_eq_u32 s0, 0
	v_mul_hi_u32 v2, v6, s1
	v_lshrrev_b32_e32 v2, 1, v2
	v_lshl_add_u32 v2, v2, 1, v2
	v_sub_u32_e32 v2, v6, v2
	v_lshlrev_b32_e32 v2, 2, v2
	v_min_u32_e32 v3, 11, v2
	v_or_b32_e32 v4, 1, v2
	v_or_b32_e32 v5, 2, v2
	v_or_b32_e32 v2, 3, v2
	v_lshl_or_b32 v3, v3, 1, v15
	v_min_u32_e32 v4, 11, v4
	v_min_u32_e32 v5, 11, v5
	v_min_u32_e32 v2, 11, v2
	v_lshl_or_b32 v4, v4, 1, v15
	v_lshl_or_b32 v5, v5, 1, v15
	v_lshl_or_b32 v2, v2, 1, v15
	scratch_store_short v3, v14, off
	scratch_store_short v4, v13, off
	scratch_store_short v5, v11, off
	scratch_store_short v2, v12, off
	scratch_load_dwordx2 v[8:9], off, off offset:112
	s_nop 0
	scratch_load_dwordx4 v[2:5], off, off offset:96
	s_cbranch_scc0 .LBB0_18
.LBB0_19:
	s_mov_b32 s0, 0xaaaaaaab
	v_mul_hi_u32 v10, v6, s0
	v_lshrrev_b32_e32 v10, 1, v10
	v_lshl_add_u32 v10, v10, 1, v10
	v_sub_u32_e32 v10, v6, v10
	v_cmp_eq_u32_e32 vcc, 1, v10
	v_cmp_eq_u32_e64 s[0:1], 2, v10
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v3, v3, v5, vcc
	v_cndmask_b32_e32 v2, v2, v4, vcc
	v_lshlrev_b32_e32 v4, 3, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_cndmask_b32_e64 v3, v3, v9, s[0:1]
	v_cndmask_b32_e64 v2, v2, v8, s[0:1]
	global_store_dwordx2 v4, v[6:7], s[2:3]
	global_store_dword v0, v1, s[2:3] offset:640
	global_store_dwordx2 v4, v[2:3], s[2:3] offset:960
	s_endpgm
.LBB0_20:
	s_add_u32 s6, s4, s16
	s_addc_u32 s7, s5, 0
	s_mov_b32 s17, s16
	s_cbranch_execz .LBB0_12
	s_branch .LBB0_13
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_281
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 128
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
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 20
		.amdhsa_next_free_sgpr 19
		.amdhsa_accum_offset 20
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
	.size	program_281, .Lfunc_end0-program_281
	.set program_281.num_vgpr, 20
	.set program_281.num_agpr, 0
	.set program_281.numbered_sgpr, 19
	.set program_281.num_named_barrier, 0
	.set program_281.private_seg_size, 128
	.set program_281.uses_vcc, 1
	.set program_281.uses_flat_scratch, 0
	.set program_281.has_dyn_sized_stack, 0
	.set program_281.has_recursion, 0
	.set program_281.has_indirect_call, 0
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
    .name:           program_281
    .private_segment_fixed_size: 128
    .sgpr_count:     25
    .sgpr_spill_count: 0
    .symbol:         program_281.kd
    .uses_dynamic_stack: false
    .vgpr_count:     20
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
