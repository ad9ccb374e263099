	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	program_560
	.globl	program_560
	.p2align	8
	.type	program_560,@function
program_560:
	s_load_dwordx4 s[20:23], s[0:1], 0x0
	v_add_u32_e32 v1, 0x43, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v1, 2, v1
	s_mov_b32 s0, 0
	s_waitcnt lgkmcnt(0)
	global_load_dword v2, v1, s[20:21]
	global_load_ubyte v4, v0, s[20:21] offset:30
	s_mov_b32 s1, 0x41e00000
	v_mov_b32_e32 v3, 0
	s_waitcnt vmcnt(1)
	v_ashrrev_i32_e32 v1, 16, v2
	v_bfe_i32 v2, v2, 0, 16
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v8, 3, v4
	v_cvt_f64_i32_e32 v[4:5], v2
	v_cmp_lt_f64_e64 vcc, |v[4:5]|, s[0:1]
	v_cvt_f64_i32_e32 v[6:7], v1
	s_nop 0
	v_cndmask_b32_e32 v4, 3, v2, vcc
	v_and_b32_e32 v1, 3, v4
	v_cmp_eq_u32_e32 vcc, v1, v8
	v_mov_b32_e32 v1, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_2
	v_mad_u32_u24 v1, v0, 3, 31
	v_and_b32_e32 v1, 0x1ff, v1
	v_lshlrev_b32_e32 v1, 2, v1
	global_load_dword v1, v1, s[20:21]
.LBB0_2:
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v2, 3
	v_add_u32_e32 v5, 1, v0
	v_add_u32_e32 v8, 2, v0
	v_lshlrev_b32_sdwa v8, v2, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v5, v2, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v2, v2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[8:9], v8, s[20:21]
	s_load_dword s25, s[20:21], 0x198
	global_load_dwordx2 v[10:11], v5, s[20:21]
	global_load_dwordx2 v[12:13], v2, s[20:21]
	v_cvt_i32_f64_e32 v5, v[6:7]
	v_cmp_lt_f64_e64 vcc, |v[6:7]|, s[0:1]
	s_mov_b32 s2, 0xaaaaaaab
	v_lshlrev_b32_e32 v2, 3, v0
	v_cndmask_b32_e32 v5, 3, v5, vcc
	s_waitcnt vmcnt(3)
	v_lshrrev_b32_e32 v14, 6, v1
	v_lshlrev_b32_e32 v15, 2, v0
	v_lshl_add_u64 v[0:1], s[22:23], 0, v[2:3]
	v_mul_hi_u32 v3, v5, s2
	v_lshrrev_b32_e32 v3, 1, v3
	v_lshl_add_u32 v3, v3, 1, v3
	v_sub_co_u32_e32 v6, vcc, 0, v15
	v_sub_u32_e32 v3, v5, v3
	s_mov_b32 s3, 0x55555556
	v_subb_co_u32_e64 v7, s[0:1], 0, 0, vcc
	v_lshlrev_b32_e32 v3, 1, v3
	v_mul_hi_u32 v16, v14, s3
	global_store_dwordx2 v2, v[4:5], s[22:23]
	v_cmp_ne_u32_e32 vcc, 1, v3
	v_cmp_ne_u32_e64 s[0:1], 3, v3
	v_cmp_ne_u32_e64 s[2:3], 5, v3
	v_cmp_ne_u32_e64 s[4:5], 0, v3
	v_cmp_ne_u32_e64 s[6:7], 2, v3
	v_cmp_ne_u32_e64 s[8:9], 4, v3
	v_or_b32_e32 v3, 1, v3
	s_waitcnt lgkmcnt(0)
	v_pk_lshrrev_b16 v5, 1, s25 op_sel_hi:[0,1]
	v_cmp_ne_u32_e64 s[10:11], 4, v3
	v_cmp_ne_u32_e64 s[12:13], 2, v3
	v_cmp_ne_u32_e64 s[14:15], 0, v3
	v_cmp_ne_u32_e64 s[16:17], 5, v3
	v_cmp_ne_u32_e64 s[18:19], 3, v3
	v_cmp_ne_u32_e64 s[20:21], 1, v3
	v_and_b32_e32 v3, 0x55555555, v5
	v_pk_sub_i16 v3, s25, v3
	s_movk_i32 s24, 0x101
	v_and_b32_e32 v5, 0x33333333, v3
	v_pk_lshrrev_b16 v3, 2, v3 op_sel_hi:[0,1]
	v_and_b32_e32 v3, 0x33333333, v3
	v_pk_add_u16 v3, v5, v3
	v_lshl_add_u32 v15, v16, 1, v16
	v_pk_lshrrev_b16 v5, 4, v3 op_sel_hi:[0,1]
	v_pk_add_u16 v3, v3, v5
	v_lshl_add_u64 v[0:1], v[0:1], 0, v[6:7]
	v_and_b32_e32 v3, 0xf0f0f0f, v3
	v_pk_mul_lo_u16 v3, v3, s24 op_sel_hi:[1,0]
	v_sub_u32_e32 v4, v14, v15
	v_pk_lshrrev_b16 v3, 8, v3 op_sel_hi:[0,1]
	v_cvt_f32_ubyte0_e32 v5, v3
	v_bfe_u32 v6, v3, 2, 6
	s_and_b64 s[8:9], s[10:11], s[8:9]
	s_and_b64 s[6:7], s[12:13], s[6:7]
	s_and_b64 s[4:5], s[14:15], s[4:5]
	s_and_b64 s[2:3], s[16:17], s[2:3]
	s_and_b64 s[0:1], s[18:19], s[0:1]
	s_and_b64 vcc, s[20:21], vcc
	global_store_dword v[0:1], v3, off offset:960
	v_ldexp_f32 v3, v5, v6
	global_store_dword v[0:1], v14, off offset:640
	s_waitcnt vmcnt(5)
	v_cndmask_b32_e64 v6, 32, v8, s[8:9]
	v_cndmask_b32_e64 v8, 32, v9, s[2:3]
	s_waitcnt vmcnt(4)
	v_cndmask_b32_e64 v5, 32, v10, s[6:7]
	s_waitcnt vmcnt(3)
	v_cndmask_b32_e64 v7, 32, v12, s[4:5]
	v_cndmask_b32_e64 v9, 32, v11, s[0:1]
	v_cndmask_b32_e32 v10, 32, v13, vcc
	v_cmp_eq_u32_e32 vcc, 1, v4
	s_nop 1
	v_cndmask_b32_e32 v9, v10, v9, vcc
	v_cndmask_b32_e32 v7, v7, v5, vcc
	v_cmp_eq_u32_e32 vcc, 2, v4
	s_nop 1
	v_cndmask_b32_e32 v5, v9, v8, vcc
	v_cndmask_b32_e32 v4, v7, v6, vcc
	global_store_dword v[0:1], v3, off offset:1280
	global_store_dwordx2 v2, v[4:5], s[22:23] offset:1600
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_560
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
		.amdhsa_next_free_vgpr 17
		.amdhsa_next_free_sgpr 26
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
	.size	program_560, .Lfunc_end0-program_560
	.set program_560.num_vgpr, 17
	.set program_560.num_agpr, 0
	.set program_560.numbered_sgpr, 26
	.set program_560.num_named_barrier, 0
	.set program_560.private_seg_size, 0
	.set program_560.uses_vcc, 1
	.set program_560.uses_flat_scratch, 0
	.set program_560.has_dyn_sized_stack, 0
	.set program_560.has_recursion, 0
	.set program_560.has_indirect_call, 0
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
    .name:           program_560
    .private_segment_fixed_size: 0
    .sgpr_count:     32
    .sgpr_spill_count: 0
    .symbol:         program_560.kd
    .uses_dynamic_stack: false
    .vgpr_count:     17
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
