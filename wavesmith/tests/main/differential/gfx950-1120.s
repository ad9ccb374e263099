	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1120
	.globl	program_1120
	.p2align	8
	.type	program_1120,@function
program_1120:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_add_u32_e32 v1, 0x5d, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_add_u32_e32 v2, 0x6e, v0
	v_add_u32_e32 v3, 43, v0
	v_lshlrev_b32_e32 v1, 2, v1
	v_and_b32_e32 v2, 0x1ff, v2
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v2, 2, v2
	v_lshlrev_b32_e32 v3, 2, v3
	s_waitcnt lgkmcnt(0)
	global_load_dword v4, v1, s[4:5] offset:2048
	global_load_dword v6, v2, s[4:5] offset:2048
	global_load_dword v7, v3, s[4:5]
	v_mad_u32_u24 v5, v0, 3, 28
	v_and_b32_e32 v1, 0x7ff, v5
	global_load_ubyte v1, v1, s[4:5]
	s_movk_i32 s0, 0x5c00
	s_mov_b64 s[8:9], 0
	s_waitcnt vmcnt(2)
	v_pk_add_f16 v3, v4, v6
	s_nop 0
	v_cmp_lt_f16_e32 vcc, -1.0, v3
	v_cmp_gt_f16_e64 s[0:1], s0, v3
	v_cvt_i16_f16_e32 v2, v3
	s_and_b64 s[0:1], vcc, s[0:1]
	v_cndmask_b32_e64 v2, 3, v2, s[0:1]
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v6, 3, v7
	s_waitcnt vmcnt(0)
	v_add_u16_e32 v2, v2, v1
	v_cmp_lt_i32_e64 s[2:3], 1, v6
	v_and_b32_e32 v1, 0xff, v2
	s_mov_b64 s[0:1], 0
	s_and_saveexec_b64 s[10:11], s[2:3]
	s_xor_b64 s[2:3], exec, s[10:11]
	s_cbranch_execnz .LBB0_6
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	s_cbranch_execnz .LBB0_9
.LBB0_2:
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_xor_b64 s[0:1], exec, s[2:3]
	s_cbranch_execnz .LBB0_10
.LBB0_3:
	s_or_b64 exec, exec, s[0:1]
	s_and_saveexec_b64 s[0:1], s[8:9]
.LBB0_4:
	v_pk_add_f16 v4, v3, v3
.LBB0_5:
	s_or_b64 exec, exec, s[0:1]
	v_cvt_f32_f16_e64 v6, -v4
	v_lshrrev_b32_e32 v5, 16, v4
	v_mov_b32_e32 v7, 0x3a80
	v_cmp_o_f16_e32 vcc, v4, v4
	v_cvt_f32_ubyte0_e32 v2, v2
	s_mov_b32 s0, 0x5040100
	v_cndmask_b32_e32 v4, v7, v4, vcc
	v_cmp_o_f16_e32 vcc, v5, v5
	v_pk_fma_f32 v[2:3], v[2:3], v[6:7], v[2:3] op_sel_hi:[0,0,0] neg_lo:[0,0,1] neg_hi:[0,0,1]
	s_nop 0
	v_cndmask_b32_e32 v5, v7, v5, vcc
	v_perm_b32 v8, v5, v4, s0
	v_lshlrev_b32_e32 v4, 2, v0
	global_store_dword v4, v8, s[6:7]
	global_store_dword v4, v1, s[6:7] offset:320
	v_mov_b32_e32 v1, 0x3f500000
	v_cmp_o_f32_e32 vcc, v3, v3
	v_mov_b32_e32 v5, 0
	v_lshl_add_u64 v[6:7], s[6:7], 0, v[4:5]
	v_cndmask_b32_e32 v3, v1, v3, vcc
	v_cmp_o_f32_e32 vcc, v2, v2
	v_mov_b32_e32 v5, v3
	s_nop 0
	v_cndmask_b32_e32 v2, v1, v2, vcc
	v_mad_u64_u32 v[0:1], s[0:1], v0, 12, v[6:7]
	v_mov_b32_e32 v4, v2
	global_store_dwordx4 v[0:1], v[2:5], off offset:640
	s_endpgm
.LBB0_6:
	v_cmp_eq_u32_e64 s[0:1], 2, v6
	s_mov_b64 s[12:13], -1
	s_and_saveexec_b64 s[10:11], s[0:1]
	s_cbranch_execz .LBB0_8
	v_add_u32_e32 v4, 56, v5
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v4, v4, s[4:5]
	v_cvt_f32_f16_e32 v5, v3
	s_mov_b32 s0, 0x4f800000
	v_or_b32_e32 v6, 1, v1
	v_cvt_f32_ubyte0_e32 v6, v6
	v_cvt_u32_f32_e32 v7, v5
	v_cmp_gt_f32_e64 s[0:1], s0, v5
	s_and_b64 vcc, vcc, s[0:1]
	v_cvt_pk_f16_f32 v6, v6, v6
	v_cndmask_b32_e32 v5, 3, v7, vcc
	s_xor_b64 s[12:13], exec, -1
	s_waitcnt vmcnt(0)
	v_cmp_gt_u32_e32 vcc, v4, v5
	s_nop 1
	v_cndmask_b32_e32 v4, v6, v3, vcc
	v_pk_add_f16 v4, v3, v4 neg_lo:[0,1] neg_hi:[0,1]
.LBB0_8:
	s_or_b64 exec, exec, s[10:11]
	s_and_b64 s[0:1], s[12:13], exec
	s_andn2_saveexec_b64 s[2:3], s[2:3]
	s_cbranch_execz .LBB0_2
.LBB0_9:
	v_cmp_ne_u32_e32 vcc, 0, v6
	s_andn2_b64 s[0:1], s[0:1], exec
	s_and_b64 s[4:5], vcc, exec
	s_mov_b64 s[8:9], exec
	s_or_b64 s[0:1], s[0:1], s[4:5]
	s_or_b64 exec, exec, s[2:3]
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_xor_b64 s[0:1], exec, s[2:3]
	s_cbranch_execz .LBB0_3
.LBB0_10:
	v_sqrt_f16_sdwa v4, |v3| dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
	v_sqrt_f16_e64 v5, |v3|
	s_andn2_b64 s[8:9], s[8:9], exec
	v_pack_b32_f16 v4, v5, v4
	v_pk_mul_f16 v4, v3, v4
	s_or_b64 exec, exec, s[0:1]
	s_and_saveexec_b64 s[0:1], s[8:9]
	s_cbranch_execnz .LBB0_4
	s_branch .LBB0_5
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1120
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
		.amdhsa_next_free_vgpr 9
		.amdhsa_next_free_sgpr 14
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
	.size	program_1120, .Lfunc_end0-program_1120
	.set program_1120.num_vgpr, 9
	.set program_1120.num_agpr, 0
	.set program_1120.numbered_sgpr, 14
	.set program_1120.num_named_barrier, 0
	.set program_1120.private_seg_size, 0
	.set program_1120.uses_vcc, 1
	.set program_1120.uses_flat_scratch, 0
	.set program_1120.has_dyn_sized_stack, 0
	.set program_1120.has_recursion, 0
	.set program_1120.has_indirect_call, 0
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
    .name:           program_1120
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         program_1120.kd
    .uses_dynamic_stack: false
    .vgpr_count:     9
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
