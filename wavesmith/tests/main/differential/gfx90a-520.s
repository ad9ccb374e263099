	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_520
	.globl	program_520
	.p2align	8
	.type	program_520,@function
program_520:
	s_load_dwordx4 s[16:19], s[4:5], 0x0
	v_add_u32_e32 v1, 0x52, v0
	v_and_b32_e32 v1, 0xff, v1
	v_lshlrev_b32_e32 v1, 3, v1
	s_mov_b32 s20, 0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx2 v[10:11], v1, s[16:17]
	s_add_u32 s14, s16, 0x1800
	s_addc_u32 s15, s17, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
.LBB0_1:
	v_add_u32_e32 v9, s20, v0
	v_and_b32_e32 v9, 0x1ff, v9
	v_lshlrev_b32_e32 v9, 2, v9
	global_load_dword v9, v9, s[14:15]
	s_cmp_eq_u32 s20, 7
	s_cselect_b64 vcc, -1, 0
	s_cmp_eq_u32 s20, 6
	s_cselect_b64 s[0:1], -1, 0
	s_cmp_eq_u32 s20, 5
	s_cselect_b64 s[2:3], -1, 0
	s_cmp_eq_u32 s20, 4
	s_cselect_b64 s[4:5], -1, 0
	s_cmp_eq_u32 s20, 3
	s_cselect_b64 s[6:7], -1, 0
	s_cmp_eq_u32 s20, 2
	s_cselect_b64 s[8:9], -1, 0
	s_cmp_eq_u32 s20, 1
	s_cselect_b64 s[10:11], -1, 0
	s_cmp_eq_u32 s20, 0
	s_cselect_b64 s[12:13], -1, 0
	s_add_i32 s20, s20, 1
	s_cmp_eq_u32 s20, 8
	s_waitcnt vmcnt(0)
	v_cndmask_b32_e32 v7, v7, v9, vcc
	v_cndmask_b32_e64 v6, v6, v9, s[0:1]
	v_cndmask_b32_e64 v5, v5, v9, s[2:3]
	v_cndmask_b32_e64 v4, v4, v9, s[4:5]
	v_cndmask_b32_e64 v3, v3, v9, s[6:7]
	v_cndmask_b32_e64 v8, v8, v9, s[8:9]
	v_cndmask_b32_e64 v1, v1, v9, s[10:11]
	v_cndmask_b32_e64 v2, v2, v9, s[12:13]
	s_cbranch_scc0 .LBB0_1
	v_add_u32_e32 v5, 0x7c, v0
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b32_e32 v5, 2, v5
	v_add_u32_e32 v12, 0x56, v0
	v_mov_b32_e32 v9, s17
	v_add_co_u32_e32 v5, vcc, s16, v5
	v_and_b32_e32 v12, 0xff, v12
	v_addc_co_u32_e32 v9, vcc, 0, v9, vcc
	v_lshlrev_b32_e32 v12, 3, v12
	v_mov_b32_e32 v13, s17
	v_add_co_u32_e32 v12, vcc, s16, v12
	v_addc_co_u32_e32 v13, vcc, 0, v13, vcc
	s_movk_i32 s1, 0x2000
	v_add_co_u32_e32 v12, vcc, s1, v12
	v_addc_co_u32_e32 v13, vcc, 0, v13, vcc
	global_load_dwordx2 v[12:13], v[12:13], off
	s_movk_i32 s0, 0x1000
	v_add_co_u32_e32 v14, vcc, s0, v5
	v_mov_b32_e32 v5, 0x6d
	v_mad_u32_u24 v5, v0, 3, v5
	v_and_b32_e32 v5, 0x1ff, v5
	v_addc_co_u32_e32 v15, vcc, 0, v9, vcc
	v_lshlrev_b32_e32 v9, 2, v5
	global_load_dword v5, v[14:15], off offset:2048
	s_nop 0
	global_load_dword v9, v9, s[16:17]
	v_sub_u32_e32 v14, 0, v11
	v_sub_u32_e32 v15, 0, v10
	v_mov_b32_e32 v17, 0x7ff80000
	s_mov_b32 s0, 0
	v_max_i32_e32 v11, v14, v11
	v_max_i32_e32 v10, v15, v10
	s_mov_b32 s1, 0x40700000
	v_and_b32_e32 v18, 0xff, v10
	v_mul_u32_u24_e32 v16, 3, v0
	s_waitcnt vmcnt(2)
	v_max_f64 v[14:15], v[12:13], 1.0
	v_cmp_u_f64_e32 vcc, v[12:13], v[12:13]
	v_cndmask_b32_e32 v13, v15, v17, vcc
	v_cndmask_b32_e64 v12, v14, 0, vcc
	v_cmp_lt_f64_e32 vcc, -1.0, v[12:13]
	v_cmp_gt_f64_e64 s[0:1], s[0:1], v[12:13]
	v_cvt_i32_f64_e32 v14, v[12:13]
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v14, 3, v14, vcc
	v_cmp_eq_u16_e64 s[0:1], v14, v18
	v_cmp_ne_u16_e32 vcc, v14, v18
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_4
	v_add_u32_e32 v14, 0x7f, v16
	v_and_b32_e32 v14, 0x1ff, v14
	v_lshlrev_b32_e32 v14, 2, v14
	global_load_dword v14, v14, s[16:17]
	s_andn2_b64 s[0:1], s[0:1], exec
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v14, v14, v11
	v_cmp_eq_u32_e32 vcc, 0, v14
	s_and_b64 s[4:5], vcc, exec
	s_or_b64 s[0:1], s[0:1], s[4:5]
.LBB0_4:
	s_or_b64 exec, exec, s[2:3]
	v_pk_mov_b32 v[14:15], v[10:11], v[10:11] op_sel:[0,1]
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB0_6
	v_add_u32_e32 v14, 0x70, v0
	v_and_b32_e32 v14, 0x1ff, v14
	v_lshlrev_b32_e32 v14, 2, v14
	global_load_dword v14, v14, s[16:17]
	v_and_b32_e32 v15, 1, v11
	v_cmp_eq_u32_e32 vcc, 1, v15
	v_cndmask_b32_e32 v15, v10, v11, vcc
	v_and_b32_e32 v17, 1, v11
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v14, 1, v14
	v_cmp_eq_u32_e64 s[0:1], 1, v14
	v_cndmask_b32_e64 v14, v10, v11, s[0:1]
	v_sub_u32_e32 v14, v15, v14
	v_cndmask_b32_e32 v15, v11, v14, vcc
	v_cmp_eq_u32_e32 vcc, 0, v17
	v_cndmask_b32_e32 v14, v10, v14, vcc
.LBB0_6:
	s_or_b64 exec, exec, s[2:3]
	v_lshlrev_b32_e32 v17, 3, v0
	v_mov_b32_e32 v11, v10
	global_store_dwordx2 v17, v[10:11], s[18:19] offset:640
	v_mov_b32_e32 v10, 0x3fea0000
	v_cmp_o_f64_e32 vcc, v[12:13], v[12:13]
	v_cndmask_b32_e32 v11, v10, v13, vcc
	v_cndmask_b32_e32 v10, 0, v12, vcc
	global_store_dwordx2 v17, v[10:11], s[18:19] offset:1280
	v_add_u32_e32 v10, 0x7f, v16
	v_and_b32_e32 v10, 0x1ff, v10
	v_lshlrev_b32_e32 v10, 2, v10
	global_load_dword v10, v10, s[16:17]
	s_waitcnt vmcnt(3)
	v_bfe_i32 v9, v9, 2, 6
	v_ldexp_f32 v5, v5, v9
	v_mov_b32_e32 v9, 0x3f500000
	v_lshlrev_b32_e32 v0, 2, v0
	global_store_dwordx2 v17, v[14:15], s[18:19]
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v10, 7, v10
	v_cmp_eq_u32_e32 vcc, 1, v10
	v_cndmask_b32_e32 v1, v2, v1, vcc
	v_cmp_eq_u32_e32 vcc, 2, v10
	v_cndmask_b32_e32 v1, v1, v8, vcc
	v_cmp_eq_u32_e32 vcc, 3, v10
	v_cndmask_b32_e32 v1, v1, v3, vcc
	v_cmp_eq_u32_e32 vcc, 4, v10
	v_cndmask_b32_e32 v1, v1, v4, vcc
	v_cmp_eq_u32_e32 vcc, 5, v10
	v_cndmask_b32_e32 v1, v1, v5, vcc
	v_cmp_eq_u32_e32 vcc, 6, v10
	v_cndmask_b32_e32 v1, v1, v6, vcc
	v_cmp_eq_u32_e32 vcc, 7, v10
	v_cndmask_b32_e32 v1, v1, v7, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_cndmask_b32_e32 v1, v9, v1, vcc
	global_store_dword v0, v1, s[18:19] offset:1920
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_520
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 19
		.amdhsa_next_free_sgpr 21
		.amdhsa_accum_offset 20
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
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
	.size	program_520, .Lfunc_end0-program_520
	.set program_520.num_vgpr, 19
	.set program_520.num_agpr, 0
	.set program_520.numbered_sgpr, 21
	.set program_520.num_named_barrier, 0
	.set program_520.private_seg_size, 0
	.set program_520.uses_vcc, 1
	.set program_520.uses_flat_scratch, 0
	.set program_520.has_dyn_sized_stack, 0
	.set program_520.has_recursion, 0
	.set program_520.has_indirect_call, 0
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
    .name:           program_520
    .private_segment_fixed_size: 0
    .sgpr_count:     25
    .sgpr_spill_count: 0
    .symbol:         program_520.kd
    .uses_dynamic_stack: false
    .vgpr_count:     19
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
